import { hash } from 'node:crypto'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'

export interface PreparedPage {
  html: string
  gzipped: Uint8Array<ArrayBuffer>
  contentSecurityPolicy: string
}

/** The policy allows only the inline scripts that `html` has, by their hashes. */
export async function preparePage(html: string): Promise<PreparedPage> {
  const scriptSources = Array.from(
    html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gis),
    // The HTML parser normalizes line endings before the browser hashes a script.
    ([, script = '']) => `'sha256-${hash('sha256', script.replace(/\r\n?/g, '\n'), 'base64')}'`,
  )
  const contentSecurityPolicy = [
    "default-src 'none'",
    `script-src ${scriptSources.join(' ') || "'none'"}`,
    "style-src 'unsafe-inline'",
    "img-src 'self' data: blob:",
    'font-src data:',
    "connect-src 'self'",
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ')
  return { html, gzipped: await promisify(gzip)(html), contentSecurityPolicy }
}
