import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('markdown', {
  imageNotLoaded: phrase('图片未加载', 'Image not loaded'),
})
