/** Resolves once every HTML and SVG image in `container` has loaded or failed. `printToPDF` omits the others. */
export async function waitForImages(container: HTMLElement): Promise<void> {
  for (const image of container.querySelectorAll('img')) image.loading = 'eager'
  // Chromium's `SVGImageElement` has `decode`, which the DOM types lack.
  const images = container.querySelectorAll<Element & Pick<HTMLImageElement, 'decode'>>('img, image')
  await Promise.allSettled(Array.from(images, (image) => image.decode()))
}
