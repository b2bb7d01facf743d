import type { NetworkInterfaceInfo } from 'node:os'
import { expect, test } from 'vitest'
import { createLocalSubnetList, getLanAddresses } from '../../../../main/server/network'

const createInterface = (cidr: string, internal = false) => [
  { address: cidr.split('/')[0], cidr, family: 'IPv4', internal } as NetworkInterfaceInfo,
]

const interfaces = {
  lo: createInterface('127.0.0.1/8', true),
  docker0: createInterface('172.17.0.1/16'),
  eth0: createInterface('203.0.113.9/24'),
  'Wi-Fi': createInterface('192.168.1.20/24'),
}

test('getLanAddresses lists wireless interfaces first and virtual ones last', () => {
  expect(getLanAddresses(interfaces)).toEqual(['192.168.1.20', '203.0.113.9', '172.17.0.1'])
})

test('createLocalSubnetList has the private ranges and the computer’s own subnets', () => {
  const subnets = createLocalSubnetList(interfaces)
  expect(['10.4.4.4', '203.0.113.77', '198.51.100.1', ''].map((address) => subnets.check(address))).toEqual([
    true,
    true,
    false,
    false,
  ])
})
