import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { StoryText } from '@renderer/ui/StoryText'

const renderStory = (text: string) =>
  renderToStaticMarkup(createElement(StoryText, { text }))
    .replace(/ style="[^"]*"/g, '')
    .replace(/^<div>|<\/div>$/g, '')

test.each([
  ['**Bold**, *italic*, ~~lost~~', '<p><strong>Bold</strong>, <em>italic</em>, <del>lost</del></p>'],
  ['# Dawn', '<p>Dawn</p>'],
  ['- one\n- two', '<ul>\n<li>one</li>\n<li>two</li>\n</ul>'],
  ['One line\nand another', '<p>One line\nand another</p>'],
  ['~5 tanks and ~6 squads', '<p>~5 tanks and ~6 squads</p>'],
  ['    An *indented* paragraph', '<p>An <em>indented</em> paragraph</p>'],
  ['[Vox]: silence', '<p>[Vox]: silence</p>'],
  ['[the album](https://example.com/a) https://example.com/b', '<p>the album https://example.com/b</p>'],
  ['![a tank](https://example.com/tank.png)', '<p>a tank</p>'],
  ['<div>*Hold*</div> <img src=x>', '<p>&lt;div&gt;<em>Hold</em>&lt;/div&gt; &lt;img src=x&gt;</p>'],
])('StoryText renders %j as formatting only', (text, expectedHtml) => {
  expect(renderStory(text)).toBe(expectedHtml)
})
