import { IMAGE_URL_PREFIX } from '@shared/util/image-url'
import { app, net, protocol, session } from 'electron'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createImageResponse } from '../files/images'
import { devServerUrl, ORIGIN, SCHEME } from '../windows/pages'

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Printed pages set their paper in a style element, and React Aria adds one of its own.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const BUNDLE_URL = pathToFileURL(join(__dirname, '../renderer/')).href

/** Must run before the app is ready. */
export function hardenApp(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, corsEnabled: true, codeCache: true },
    },
  ])
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      const reloading = event.isMainFrame && event.url === contents.getURL()
      if (!reloading) event.preventDefault()
    })
  })
}

export function hardenSession(): void {
  const { defaultSession } = session
  const isPermissionAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write'
  defaultSession.setPermissionRequestHandler((_, permission, callback) => callback(isPermissionAllowed(permission)))
  defaultSession.setPermissionCheckHandler((_, permission) => isPermissionAllowed(permission))
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.on('will-download', (event) => event.preventDefault())
  const urls = ['http', 'https', 'ws', 'wss', 'ftp'].map((scheme) => `${scheme}://*/*`).concat('file:///*')
  defaultSession.webRequest.onBeforeRequest({ urls }, ({ url, webContentsId }, callback) => {
    const isMainProcessRead = webContentsId === undefined && url.startsWith('file:')
    const isDevServer = devServerUrl !== undefined && new URL(url).host === new URL(ORIGIN).host
    callback({ cancel: !isMainProcessRead && !isDevServer })
  })
  protocol.handle(SCHEME, (request) =>
    (request.url.startsWith(IMAGE_URL_PREFIX) ? serveImage : serveBundleFile)(request),
  )
}

function serveImage({ url }: Request): Response {
  const response = createImageResponse(url.slice(IMAGE_URL_PREFIX.length))
  // Under `npm run dev` the pages have another origin.
  response.headers.set('Access-Control-Allow-Origin', ORIGIN)
  return response
}

/** URL parsing has removed any `..` segments from `pathname`, so only files in the bundle can be reached. */
async function serveBundleFile({ url }: Request): Promise<Response> {
  const response = await net.fetch(BUNDLE_URL + new URL(url).pathname.slice(1))
  response.headers.set('Content-Security-Policy', CONTENT_SECURITY_POLICY)
  return response
}
