import { expect, test } from 'vitest'
import { tidyAddress } from '@main/backend/address'

test.each([
  [' https://OA.example.com/prod-api/ ', 'https://oa.example.com/prod-api'],
  ['https://oa.example.com/login?redirect=/index', 'https://oa.example.com'],
  ['https://oa.example.com/admin/#/index', 'https://oa.example.com/admin'],
  ['oa.example.com', 'https://oa.example.com'],
  ['192.0.2.1：8080', 'http://192.0.2.1:8080'],
  ['ftp://oa.example.com', null],
  ['https://me:secret@oa.example.com', null],
  ['', null],
])('%j is %j', (typed, tidy) => {
  expect(tidyAddress(typed)).toBe(tidy)
})
