import type { Team } from '@shared/model/campaign'
import type { Box } from '@shared/model/geometry'
import type { ImageHash } from '@shared/model/pictures'
import { getImageUrl } from '@shared/util/image-url'
import { createEmblemPrimitive } from '@shared/views/map-scene/emblems'
import { truncateText, type DrawPrimitive } from '@shared/views/map-scene/primitives'
import { getContrastColour, PALETTES } from '@shared/views/map-scene/style'
import { loadFonts } from '@renderer/map/fonts'
import { getDrawableImage, loadImages } from '@renderer/map/images'
import { paintPrimitives } from '@renderer/map/paint'

/** All positions and sizes are in layout units, of which an image is this wide. */
export const IMAGE_WIDTH = 1000
export const IMAGE_MARGIN = 36
export const CONTENT_WIDTH = IMAGE_WIDTH - 2 * IMAGE_MARGIN
export const COLOURS = { ...PALETTES.dark, muted: '#9aa6b6', rule: '#2b3545' }

export interface Rect {
  x: number
  y: number
  width: number
  height: number
}

interface TextOptions {
  x: number
  /** The vertical centre of the line. */
  y: number
  size: number
  /** Longer text is truncated. */
  maxWidth?: number
  colour?: string
  font?: keyof typeof FONTS
  align?: CanvasTextAlign
}

const FONTS = {
  regular: '400 SIZE Barlow',
  bold: '600 SIZE Barlow',
  heading: '600 SIZE "Barlow Condensed"',
}

type Canvas = OffscreenCanvasRenderingContext2D

/** Records drawing operations, so that the image's height and the resources to load are known before it is painted. */
export class ImageBuilder {
  private readonly operations: ((canvas: Canvas) => void)[] = []
  private readonly primitiveLists: DrawPrimitive[][] = []
  private allText = ''

  /** `scale` is in pixels per layout unit. */
  constructor(readonly scale: number) {}

  addText(text: string, options: TextOptions): void {
    const { x, y, size, maxWidth = CONTENT_WIDTH, colour = COLOURS.text, font = 'regular', align = 'left' } = options
    const fullText = font === 'heading' ? text.toUpperCase() : text
    this.allText += fullText
    this.operations.push((canvas) => {
      canvas.scale(this.scale, this.scale)
      canvas.font = `${FONTS[font].replace('SIZE', `${size}px`)}, "Noto Sans", sans-serif`
      Object.assign(canvas, { fillStyle: colour, textAlign: align, textBaseline: 'middle' })
      let maxLength = fullText.length
      while (maxLength > 1 && canvas.measureText(truncateText(fullText, maxLength)).width > maxWidth) maxLength--
      canvas.fillText(truncateText(fullText, maxLength), x, y)
    })
  }

  /** Paints `primitives` so that `box`, in their units, fills `rect`. The two must have the same aspect ratio. */
  addPrimitives(primitives: DrawPrimitive[], box: Box, rect: Rect): void {
    const scale = (rect.width * this.scale) / (box.right - box.left)
    const [x, y] = [rect.x * this.scale, rect.y * this.scale]
    this.primitiveLists.push(primitives)
    this.operations.push((canvas) => {
      canvas.beginPath()
      canvas.rect(x, y, rect.width * this.scale, rect.height * this.scale)
      canvas.clip()
      paintPrimitives(canvas, primitives, { x: x - box.left * scale, y: y - box.top * scale, scale })
    })
  }

  /** `primitives` span -1 to 1 on each axis. `x` is the left edge and `y` the vertical centre. */
  addGlyph(primitives: DrawPrimitive[], x: number, y: number, size: number): void {
    const box = { left: -1, top: -1, right: 1, bottom: 1 }
    this.addPrimitives(primitives, box, { x, y: y - size / 2, width: size, height: size })
  }

  addEmblem({ colour, emblem }: Pick<Team, 'colour' | 'emblem'>, x: number, y: number, size: number): void {
    const position = { x: 0, y: 0 }
    const disc: DrawPrimitive = { kind: 'disc', position, radius: 0.98, fill: colour }
    this.addGlyph([disc, createEmblemPrimitive(emblem, position, 1.2, getContrastColour(colour))], x, y, size)
  }

  /** `cover` crops the picture to `rect`, and `contain` shows all of it. */
  addPicture(image: ImageHash, rect: Rect, fit: 'cover' | 'contain' = 'cover'): void {
    const source = getImageUrl(image)
    this.primitiveLists.push([{ kind: 'image', source, box: { left: 0, top: 0, right: 1, bottom: 1 } }])
    this.operations.push((canvas) => {
      const element = getDrawableImage(source)
      if (!(element instanceof HTMLImageElement)) return
      const factor = Math[fit === 'cover' ? 'max' : 'min'](rect.width / element.width, rect.height / element.height)
      const [width, height] = [element.width * factor, element.height * factor]
      canvas.scale(this.scale, this.scale)
      canvas.beginPath()
      canvas.rect(rect.x, rect.y, rect.width, rect.height)
      canvas.clip()
      canvas.drawImage(element, rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2, width, height)
    })
  }

  addRule(y: number): void {
    this.operations.push((canvas) => {
      canvas.scale(this.scale, this.scale)
      canvas.fillStyle = COLOURS.rule
      canvas.fillRect(IMAGE_MARGIN, y, CONTENT_WIDTH, 1)
    })
  }

  /** `mapText` is text within primitives that may need a fallback font. */
  async renderPng(height: number, mapText = ''): Promise<Blob> {
    const text = this.allText + mapText
    await Promise.all([
      loadFonts(text),
      document.fonts.load('400 1em "Noto Sans"', text),
      loadImages(this.primitiveLists.flat()),
    ])
    const offscreenCanvas = new OffscreenCanvas(Math.floor(IMAGE_WIDTH * this.scale), Math.floor(height * this.scale))
    const canvas = offscreenCanvas.getContext('2d', { alpha: false })
    if (!canvas) throw new Error('There is not enough memory to draw the image.')
    canvas.fillStyle = COLOURS.ground
    canvas.fillRect(0, 0, offscreenCanvas.width, offscreenCanvas.height)
    for (const paintOperation of this.operations) {
      canvas.save()
      paintOperation(canvas)
      canvas.restore()
    }
    return offscreenCanvas.convertToBlob()
  }
}
