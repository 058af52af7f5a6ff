import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

const alias = { '@shared': resolve('src/shared'), '@main': resolve('src/main') }

// The libraries that the first screen needs, in files of their own that the browser can compile side by side.
const libraries = [
  { name: 'react', test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/ },
  { name: 'markdown', test: /node_modules[\\/](marked|marked-cjk-friendly|entities|remend|dompurify)[\\/]/ },
  { name: 'libraries', test: /node_modules/, tags: ['$initial' as const] },
]

export default defineConfig({
  main: {
    // Its build for Node alone reports each look-up to diagnostics channels, which nothing here reads.
    resolve: {
      alias: { ...alias, 'lru-cache': resolve('node_modules/lru-cache/dist/esm/browser/index.js') },
    },
    build: {
      target: 'node26',
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          electron: 'src/main/hosts/electron/main.ts',
          cli: 'src/main/hosts/cli/main.ts',
          start: 'src/main/hosts/cli/start.ts',
        },
        external: ['sqlite3', 'keytar'],
        // unpdf looks for pdf.js's files beside itself, and does without them when it cannot.
        transform: { define: { 'import.meta.resolve': 'undefined' } },
        output: {
          format: 'cjs',
          dynamicImportInCjs: false,
          chunkFileNames: '[name].js',
          // ASCII is read much quicker. Names stay, for the stacks in the log.
          minify: { compress: false, mangle: false, codegen: { removeWhitespace: true, asciiOnly: true } },
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve: { alias },
    plugins: [react()],
    // The browser host runs it in whichever Chrome or Edge the company has installed.
    build: {
      target: 'chrome111',
      minify: true,
      rolldownOptions: { output: { codeSplitting: { groups: libraries } } },
    },
  },
})
