import { BlockList, isIPv4 } from 'node:net'
import type { NetworkInterfaceInfo } from 'node:os'

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>

const PRIVATE_SUBNETS = ['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '169.254.0.0/16']
const VIRTUAL_INTERFACE_PATTERN = /^(br-|docker|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)/i
const WIRELESS_INTERFACE_PATTERN = /^(wl|wi-?fi|en0$)/i

function getExternalAddresses(interfaces: Interfaces): (NetworkInterfaceInfo & { name: string })[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
}

/** The computer's IPv4 addresses, the likeliest to reach a phone first. */
export function getLanAddresses(interfaces: Interfaces): string[] {
  const getRank = ({ name, address }: { name: string; address: string }): number =>
    VIRTUAL_INTERFACE_PATTERN.test(name) || address.startsWith('169.254.')
      ? 2
      : WIRELESS_INTERFACE_PATTERN.test(name)
        ? 0
        : 1
  return getExternalAddresses(interfaces)
    .sort((first, second) => getRank(first) - getRank(second))
    .map(({ address }) => address)
}

/** The private ranges and the subnets of `interfaces`, so that a laptop with a public address serves only its own network. */
export function createLocalSubnetList(interfaces: Interfaces): BlockList {
  const subnets = new BlockList()
  for (const cidr of [...PRIVATE_SUBNETS, ...getExternalAddresses(interfaces).flatMap(({ cidr }) => cidr ?? [])]) {
    const [address = '', prefixLength] = cidr.split('/')
    subnets.addSubnet(address, Number(prefixLength))
  }
  return subnets
}

/**
 * DNS rebinding needs a name that a stranger can register. An IP address is no name, and nobody can register
 * `localhost` or a name under `.test` (RFC 6761). A `.test` name gives tests a context that is not secure, as on a LAN.
 */
export function isAllowedHost(hostHeader: string): boolean {
  const hostname = /^([a-z0-9.-]+)(:\d{1,5})?$/.exec(hostHeader.toLowerCase())?.[1] ?? ''
  return isIPv4(hostname) || hostname === 'localhost' || hostname.endsWith('.test')
}
