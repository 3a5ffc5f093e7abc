import { useLayoutEffect, useState, type RefObject } from 'react';

/** The inner width and height of an element, in pixels, as it changes. */
export function useSize(ref: RefObject<HTMLElement | null>): [width: number, height: number] {
  const [[width, setWidth], [height, setHeight]] = [useState(0), useState(0)];
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = (): void => {
      setWidth(element.clientWidth);
      setHeight(element.clientHeight);
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref, setWidth, setHeight]);
  return [width, height];
}
