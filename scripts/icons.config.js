// `npm run icons` draws the PNG icons from public/icon.svg.
const resizeOptions = { background: '#124' };

export default {
  images: ['public/icon.svg'],
  preset: {
    transparent: { sizes: [48, 192, 512], padding: 0 },
    maskable: { sizes: [512], padding: 0.2, resizeOptions },
    apple: { sizes: [180], padding: 0.06, resizeOptions },
    png: { compressionLevel: 9, quality: 90 },
  },
};
