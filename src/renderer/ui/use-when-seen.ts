import { useEffect, useEffectEvent, useRef, type RefObject } from 'react'

/** Calls back each time that the element comes into view, and at once if it starts there. */
export function useWhenSeen<Target extends Element>(onSeen: () => unknown): RefObject<Target | null> {
  const target = useRef<Target>(null)
  const tell = useEffectEvent(onSeen)
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && void tell())
    if (target.current) observer.observe(target.current)
    return () => observer.disconnect()
  }, [])
  return target
}
