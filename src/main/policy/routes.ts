import { policyKeys, type Managed, type policyContract, type PolicyKey } from '@shared/contract/policy'
import type { Routes } from '../dispatch'
import { systemPolicyPath, type LoadedPolicy } from './load'
import { overruledKeys } from './narrow'
import type { Policy } from './policy'

function valueOf(
  { backend, model, telemetry, updateUrl, ...rest }: Policy,
  key: PolicyKey,
): Managed['value'] | undefined {
  if (key === 'backend') return backend && [backend.url, ...(backend.tenantId ? [backend.tenantId] : [])]
  if (key === 'model') return model && [model.name, model.baseUrl]
  if (key === 'telemetry') return telemetry && [telemetry.endpoint]
  if (key === 'updateUrl') return updateUrl ? [updateUrl] : undefined
  return rest[key]
}

export function policyRoutes({ policy, system, further }: LoadedPolicy): Routes<typeof policyContract> {
  const files = [system, further].filter((file) => file !== undefined)
  return {
    'policy.overview': async () => ({
      systemFile: system?.path ?? systemPolicyPath(),
      files: files.map(({ path }) => path),
      managed: policyKeys.flatMap((key) => {
        const setting = files.filter(({ keys }) => keys.includes(key)).map(({ path }) => path)
        const value = valueOf(policy, key)
        return setting.length > 0 && value !== undefined ? [{ key, value, files: setting }] : []
      }),
      overruled: further ? overruledKeys(policy, further) : [],
      backendFixed: policy.backend?.fixed ?? false,
      modelCompanyOwned: policy.model?.companyOwned ?? false,
    }),
  }
}
