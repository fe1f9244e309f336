//! Summaries of lists of numbers. Each is 0 for an empty list.

pub(crate) fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), x| (sum + x, count + 1));
    sum / count.max(1) as f32
}

/// The value that `share` of the others are below.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    select(&mut values.into_iter().collect::<Vec<_>>(), share)
}

#[inline(never)]
fn select(values: &mut [f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share) as usize, f32::total_cmp).1
}

pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The item with the highest score.
pub(crate) fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}

/// The items from the lowest key up.
pub(crate) fn sorted<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> f32) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    let keys: Vec<_> = items.iter().flatten().map(key).collect();
    order(&keys).into_iter().filter_map(|index| items[index].take()).collect()
}

/// The indices from the lowest key up. Every type shares this one sort, which keeps the wasm small.
#[inline(never)]
fn order(keys: &[f32]) -> Vec<usize> {
    let mut indices: Vec<_> = (0..keys.len()).collect();
    indices.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
    indices
}

/// Otsu's threshold for values in order: how many of them are low, which is at least `fewest`, and
/// the means of the low ones and of the high ones.
pub(crate) fn otsu(values: &[f32], fewest: usize) -> Option<(usize, [f32; 2])> {
    let splits = (fewest..values.len()).map(|count| {
        (count, [&values[..count], &values[count..]].map(|group| mean(group.iter().copied())))
    });
    best(splits, |&(count, [low, high])| {
        (count * (values.len() - count)) as f32 * (high - low).powi(2)
    })
}

/// The log of the sum of the exponentials.
pub(crate) fn log_sum(logits: &[f32]) -> f32 {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    top + logits.iter().map(|logit| (logit - top).exp()).sum::<f32>().ln()
}

/// The cheapest `most` ways to take one of each list of choices, from the lowest total cost up.
pub(crate) fn cheapest<T: Copy>(
    lists: impl IntoIterator<Item = Vec<(f32, T)>>,
    most: usize,
) -> Vec<Vec<T>> {
    let mut ways: Vec<(f32, Vec<T>)> = vec![(0.0, Vec::new())];
    for choices in lists {
        if let [(_, only)] = choices[..] {
            ways.iter_mut().for_each(|(_, way)| way.push(only));
            continue;
        }
        let longer = choices.iter().flat_map(|&(cost, choice)| {
            ways.iter().map(move |(total, way)| (total + cost, [way, &[choice][..]].concat()))
        });
        ways = sorted(longer, |way| way.0);
        ways.truncate(most);
    }
    ways.into_iter().map(|(_, way)| way).collect()
}
