// A browser ranks cascade layers by their first mention. Every sheet states the ranking, so any sheet may load first.
const LAYERS = '@layer base, kit, feature, touch, contrast;';

export default { plugins: [{ postcssPlugin: 'layer-ranking', Once: (sheet) => void sheet.prepend(LAYERS) }] };
