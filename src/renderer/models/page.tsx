import { Cpu, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { phrase } from '@shared/phrase'
import { useQuery, type SettingsPage } from '../core'
import { Button, EmptyState, Loaded, Page } from '../ui'
import { showModelForm } from './connect-model-form'
import { EndpointSection } from './endpoint-section'
import { RolesSection } from './roles-section'
import { useStrings } from './strings'

function ModelsPage(): ReactNode {
  const t = useStrings()
  const query = useQuery('models.overview', {}, ['models'])
  const connect = (
    <Button variant="primary" icon={Plus} onClick={() => showModelForm(t('connectModel'))}>
      {t('connectModel')}
    </Button>
  )
  return (
    <Page title={t('title')} description={t('description')} actions={query.data?.endpoints[0] && connect}>
      <Loaded query={query}>
        {(overview) =>
          overview.endpoints.length === 0 ? (
            <EmptyState icon={Cpu} title={t('emptyTitle')} action={connect}>
              {t('emptyBody')}
            </EmptyState>
          ) : (
            <>
              {overview.endpoints.map((endpoint) => (
                <EndpointSection
                  key={endpoint.id}
                  endpoint={endpoint}
                  models={overview.models.filter((model) => model.endpointId === endpoint.id)}
                />
              ))}
              {overview.models.length > 0 && <RolesSection overview={overview} />}
            </>
          )
        }
      </Loaded>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'models',
  title: phrase('模型', 'Models'),
  icon: Cpu,
  order: 30,
  Component: ModelsPage,
}
