/** Main serves the open campaign's images to every window under this URL, followed by the hash. */
export const IMAGE_URL_PREFIX = 'app://hexmarshal/images/'

export function getImageUrl(hash: string): string {
  return IMAGE_URL_PREFIX + hash
}
