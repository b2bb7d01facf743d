import { expose, transfer } from 'comlink'
import type { TerrainRequest } from '@shared/views/map-scene/terrain-spec'
import { renderTerrainPixels } from './render'

const JPEG_QUALITY = 0.8

function renderCanvas(request: TerrainRequest): OffscreenCanvas {
  const { width, height, data } = renderTerrainPixels(request)
  const canvas = new OffscreenCanvas(width, height)
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(data, width, height), 0, 0)
  return canvas
}

const terrainWorker = {
  renderBitmap(request: TerrainRequest): ImageBitmap {
    const bitmap = renderCanvas(request).transferToImageBitmap()
    return transfer(bitmap, [bitmap])
  },
  renderJpeg(request: TerrainRequest): Promise<Blob> {
    return renderCanvas(request).convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY })
  },
}

export type TerrainWorker = typeof terrainWorker

expose(terrainWorker)
