import { createRoot } from 'react-dom/client'
import { installGestureGuard } from '../ui/gestures'
import '../ui/tokens.css'
import { App } from './App'
import { readEmbeddedImages } from './image-url'
import { connectNavigation } from './state/navigation'
import { connectStorage } from './state/storage'
import { loadPageData, type PageData } from './transport/exported'
import { connectLiveTransport } from './transport/live'
import './ui/layout.css'
import './ui/controls.css'
import './ui/news.css'

installGestureGuard()
connectStorage()
connectNavigation()

const pageData = document.getElementById('page-data')?.textContent
if (pageData) {
  readEmbeddedImages()
  loadPageData(JSON.parse(pageData) as PageData)
} else connectLiveTransport()

createRoot(document.getElementById('root') as HTMLElement).render(<App />)
