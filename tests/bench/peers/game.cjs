const { Client } = require('boardgame.io/client')
const { setAutoFreeze } = require('immer')

/** The same hexes in boardgame.io, with a move that changes one's owner. It keeps its log and undo, as we do. */
exports.startGame = (hexes) => {
  // The app does not freeze its state either.
  setAutoFreeze(false)
  const setOwner = ({ G }, index, owner) => void (G.hexes[index].owner = owner)
  const client = Client({ game: { setup: () => ({ hexes }), moves: { setOwner } }, debug: false })
  client.start()
  return client
}
