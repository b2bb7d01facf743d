import { renderToStaticMarkup } from 'react-dom/server'
import appHtml from 'virtual:player-app'
import { getPublicView } from '@shared/views/player/player-view'
import type { PageData } from '../transport/exported'
import { inlineImages } from './inline-images'
import { StaticPage } from './StaticPage'

/** Blocks all network requests, regardless of user content. */
const CONTENT_SECURITY_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; font-src data:; img-src data:"

/** The player app as one offline file, with `data` and its static rendering. React escapes all user text. */
export async function renderTurnPageHtml(data: PageData): Promise<string> {
  const view = getPublicView(data.view)
  const head = renderToStaticMarkup(
    <>
      <meta httpEquiv="Content-Security-Policy" content={CONTENT_SECURITY_POLICY} />
      <title>{`${view.name}, turn ${view.turn}`}</title>
    </>,
  )
  const markup = await inlineImages(renderToStaticMarkup(<StaticPage view={view} report={data.report ?? view} />))
  const json = JSON.stringify(data).replaceAll('<', '\\u003c')
  const body = `<div id="root">${markup}</div><script id="page-data" type="application/json">${json}</script>`
  return appHtml.replace('<div id="root"></div>', () => body).replace('<title>Hexmarshal</title>', () => head)
}
