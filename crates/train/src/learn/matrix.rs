//! Matrix products over slices that hold their rows one after another.

use ndarray::linalg::general_mat_mul;
use ndarray::{ArrayView2, ArrayViewMut2};

pub(super) fn view(values: &[f32], columns: usize) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((values.len() / columns, columns), values).expect("whole rows")
}

/// Sets `into` to `a × b + keep × into`.
pub(super) fn multiply(a: ArrayView2<f32>, b: ArrayView2<f32>, keep: f32, into: &mut [f32]) {
    let mut into =
        ArrayViewMut2::from_shape((a.nrows(), b.ncols()), into).expect("the product's size");
    general_mat_mul(1.0, &a, &b, keep, &mut into);
}

/// A layer without biases, between rows of `inputs` and of `outputs` numbers.
#[derive(Clone, Copy)]
pub(super) struct Linear<'a> {
    pub(super) weights: &'a [f32],
    pub(super) inputs: usize,
    pub(super) outputs: usize,
}

impl Linear<'_> {
    pub(super) fn forward(self, input: &[f32], output: &mut [f32]) {
        multiply(view(input, self.inputs), view(self.weights, self.outputs), 0.0, output);
    }

    /// Adds to the gradient of the weights, given that of the output.
    pub(super) fn learn(self, input: &[f32], output_slope: &[f32], gradient: &mut [f32]) {
        multiply(view(input, self.inputs).t(), view(output_slope, self.outputs), 1.0, gradient);
    }

    /// Sets the gradient of the input, given that of the output.
    pub(super) fn backward(self, output_slope: &[f32], input_slope: &mut [f32]) {
        multiply(
            view(output_slope, self.outputs),
            view(self.weights, self.outputs).t(),
            0.0,
            input_slope,
        );
    }
}

pub(super) fn add(into: &mut [f32], values: &[f32]) {
    into.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}

pub(super) fn rectify(values: &mut [f32]) {
    values.iter_mut().for_each(|value| *value = value.max(0.0));
}

/// Takes a gradient back through [`rectify`], which gave `values`.
pub(super) fn unrectify(slope: &mut [f32], values: &[f32]) {
    slope
        .iter_mut()
        .zip(values)
        .for_each(|(slope, &value)| *slope = if value > 0.0 { *slope } else { 0.0 });
}

/// Makes `values` hold `len` zeros.
pub(super) fn zeroed(values: &mut Vec<f32>, len: usize) -> &mut [f32] {
    values.clear();
    values.resize(len, 0.0);
    values
}

/// Makes `values` hold `len` numbers that are about to be overwritten.
pub(super) fn sized(values: &mut Vec<f32>, len: usize) -> &mut [f32] {
    values.resize(len, 0.0);
    values
}
