//! Runs the convolutional networks. training/lessons.py defines them, and network.py their files.
//!
//! The weights were trained on Debian's fonts, on MNIST (LeCun, Cortes and Burges), on photos by
//! Baptiste Wicht and Jean Hennebert (CC BY 4.0) and on photos by Alex Kubiesa (MIT).

use std::array;
use std::sync::LazyLock;

/// Reads a cell's large symbol.
pub(crate) static SYMBOLS: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../weights/symbols.bin")));
/// Sees what else is drawn in and around a cell.
pub(crate) static LAYOUT: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../weights/layout.bin")));
/// Reads a cage's sum.
pub(crate) static SUMS: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../weights/sums.bin")));
/// Reads a cell's notes.
pub(crate) static NOTES: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../weights/notes.bin")));

pub(crate) struct Network(Vec<Layer>);

impl Network {
    fn load(mut file: &[u8]) -> Self {
        Self(std::iter::from_fn(|| Layer::take(&mut file)).collect())
    }

    /// Takes a square of pixels by rows, with the channels of each together, and gives the highest
    /// value that each output has anywhere.
    pub(crate) fn run(&self, pixels: &[f32]) -> Vec<f32> {
        let channels = self.0[0].inputs;
        let mut map =
            Map { side: (pixels.len() / channels).isqrt(), channels, values: pixels.into() };
        for (index, layer) in self.0.iter().enumerate() {
            // The ReLU of the layer before is applied here, where it saves the work for each zero.
            let active =
                Active::of(&map, |value| if index == 0 { value != 0.0 } else { value > 0.0 });
            map = layer.apply(&active);
        }
        let highest =
            |c| map.values[c..].iter().step_by(map.channels).copied().fold(f32::MIN, f32::max);
        (0..map.channels).map(highest).collect()
    }
}

/// A square of pixels, before the ReLU.
struct Map {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Map {
    /// 2×2 max pooling.
    fn pooled(&self) -> Self {
        let (side, channels) = (self.side / 2, self.channels);
        let mut values = Vec::with_capacity(side * side * channels);
        for index in 0..side * side {
            let corner = 2 * (index / side * self.side + index % side);
            let [a, b, c, d] = [0, 1, self.side, self.side + 1]
                .map(|offset| &self.values[(corner + offset) * channels..][..channels]);
            let higher = |x: f32, y: f32| if x > y { x } else { y };
            values.extend((0..channels).map(|i| higher(higher(a[i], b[i]), higher(c[i], d[i]))));
        }
        Self { side, channels, values }
    }
}

/// The values of a map that are not zero, so that those of neighbours in a row lie together.
struct Active {
    side: usize,
    /// Each value, after its index in its row.
    values: Vec<(u32, f32)>,
    /// Where the values of each pixel start.
    starts: Vec<usize>,
}

impl Active {
    fn of(map: &Map, counts: impl Fn(f32) -> bool) -> Self {
        let (mut values, mut starts, mut count) = (vec![(0, 0.0); map.values.len()], vec![0], 0);
        for row in map.values.chunks_exact(map.side * map.channels) {
            let mut index = 0;
            for pixel in row.chunks_exact(map.channels) {
                for &value in pixel {
                    values[count] = (index, value);
                    count += usize::from(counts(value));
                    index += 1;
                }
                starts.push(count);
            }
        }
        Self { side: map.side, values, starts }
    }
}

struct Layer {
    inputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    is_pooled: bool,
    biases: Vec<f32>,
    /// By row, column, input and output.
    weights: Vec<f32>,
}

impl Layer {
    /// Reads a layer off the front of a file.
    fn take(file: &mut &[u8]) -> Option<Self> {
        let (shape, rest) = file.split_first_chunk()?;
        let [inputs, outputs, kernel, stride, padding, pooling] = shape.map(usize::from);
        let (floats, rest) = rest.split_at(8 * outputs);
        let (bytes, rest) = rest.split_at(kernel * kernel * inputs * outputs);
        *file = rest;
        let mut scales: Vec<_> =
            floats.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
        let biases = scales.split_off(outputs);
        let scaled = bytes.iter().zip(scales.iter().cycle());
        let weights = scaled.map(|(byte, scale)| f32::from(byte.cast_signed()) * scale).collect();
        Some(Self { inputs, kernel, stride, padding, is_pooled: pooling != 0, biases, weights })
    }

    fn apply(&self, input: &Active) -> Map {
        let (channels, side) =
            (self.biases.len(), (input.side + 2 * self.padding - self.kernel) / self.stride + 1);
        let mut map = Map { side, channels, values: vec![0.0; side * side * channels] };
        let mut first = 0;
        while first < channels {
            // The sums of up to 48 outputs stay in registers.
            first += match channels - first {
                16 => self.convolve::<16>(input, first, &mut map),
                32 | 64 => self.convolve::<32>(input, first, &mut map),
                _ => self.convolve::<48>(input, first, &mut map),
            };
        }
        if self.is_pooled { map.pooled() } else { map }
    }

    /// Fills in `N` channels from `first`, and gives `N`.
    #[inline(never)]
    fn convolve<const N: usize>(&self, input: &Active, first: usize, map: &mut Map) -> usize {
        let Self { inputs, kernel, stride, padding, .. } = *self;
        let within =
            |start: usize| start.max(padding) - padding..(start + kernel - padding).min(input.side);
        for (index, pixel) in map.values.chunks_exact_mut(map.channels).enumerate() {
            let (top, left) = (index / map.side * stride, index % map.side * stride);
            let mut sums: [f32; N] = array::from_fn(|channel| self.biases[first + channel]);
            let columns = within(left);
            for y in within(top) {
                let starts = &input.starts[y * input.side..];
                // What turns an index in the input's row into one in the kernel.
                let shift =
                    (((y + padding - top) * kernel + padding) * inputs).wrapping_sub(left * inputs);
                for &(place, value) in &input.values[starts[columns.start]..starts[columns.end]] {
                    let tap = shift.wrapping_add(place as usize);
                    for (sum, weight) in
                        sums.iter_mut().zip(&self.weights[tap * map.channels + first..][..N])
                    {
                        *sum += value * weight;
                    }
                }
            }
            pixel[first..][..N].copy_from_slice(&sums);
        }
        N
    }
}
