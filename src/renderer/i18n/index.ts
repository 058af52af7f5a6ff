export { counted, defineStrings, type Translate } from './define-strings'
export { useFormat } from './format'
export { setLanguage, useLanguage } from './language'
export { cellText, useText } from './text'
