import { subscribeToPhoneServer, usePhones } from '../../state/phones'

/** Follows the server's status, and loads the publisher when the server first starts. Call it once. */
export function connectPhones(): void {
  subscribeToPhoneServer()
  const unsubscribe = usePhones.subscribe(({ server }) => {
    if (!server) return
    unsubscribe()
    void import('./publisher').then(({ startPublisher }) => startPublisher())
  })
}
