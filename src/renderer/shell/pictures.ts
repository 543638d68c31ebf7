/** Pictures that a canvas can draw, by their URLs. */
export async function loadPictures(urls: readonly string[]): Promise<Map<string, HTMLImageElement>> {
  const load = (src: string): Promise<[string, HTMLImageElement]> =>
    new Promise((resolve, reject) => {
      const image = Object.assign(new Image(), { src });
      image.onload = () => resolve([src, image]);
      image.onerror = () => reject(new Error(`A picture could not be loaded: ${src.slice(0, 80)}`));
    });
  return new Map(await Promise.all(urls.map(load)));
}
