import type { jsonSchemaValidator } from '@modelcontextprotocol/sdk/validation'
import { productName, version } from '../../../../package.json'

export const implementation = { name: productName, version }

/** Only helpers that we do not call use the SDK's validator, and building it takes longer than connecting. */
export const noValidation: jsonSchemaValidator = {
  getValidator: () => () => ({ valid: false, data: undefined, errorMessage: 'No validator is set up' }),
}
