import { resolve } from 'node:path'
import tailwind from '@tailwindcss/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  logLevel: 'error',
  plugins: [tailwind()],
  root: resolve('bench/markdown'),
  resolve: { alias: { '@shared': resolve('src/shared') }, dedupe: ['react', 'react-dom'] },
  build: { outDir: resolve('bench/out/markdown'), emptyOutDir: true },
  preview: { host: '127.0.0.1', port: 0 },
})
