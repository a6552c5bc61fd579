//! A rectangle of cells, indexed by `(row, column)`.

use std::ops::{Index, IndexMut};

pub type Cell = (usize, usize);

#[derive(Clone)]
pub struct Grid<T> {
    pub rows: usize,
    pub columns: usize,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(rows: usize, columns: usize, value: T) -> Self {
        Self { rows, columns, values: vec![value; rows * columns] }
    }

    /// Calls `value` for each cell in reading order.
    pub fn from_fn(rows: usize, columns: usize, mut value: impl FnMut(Cell) -> T) -> Self {
        let values = (0..rows * columns).map(|at| value((at / columns, at % columns))).collect();
        Self { rows, columns, values }
    }

    pub fn map<U: Copy>(&self, mut convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid::from_fn(self.rows, self.columns, |cell| convert(self[cell]))
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |(row, column)| self[(column, row)])
    }

    /// Every cell in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let columns = self.columns;
        (0..self.values.len()).map(move |at| (at / columns, at % columns))
    }

    pub fn last_cell(&self) -> Cell {
        (self.rows - 1, self.columns - 1)
    }

    pub fn on_border(&self, (row, column): Cell) -> bool {
        row == 0 || column == 0 || row + 1 == self.rows || column + 1 == self.columns
    }

    /// The cells that share a side with this one.
    pub fn neighbours(&self, (row, column): Cell) -> impl Iterator<Item = Cell> {
        let (rows, columns) = (self.rows, self.columns);
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(up, column), (row, left), (row, column + 1), (row + 1, column)]
            .into_iter()
            .filter(move |&(row, column)| row < rows && column < columns)
    }

    /// The connected groups of cells whose value is `inside`, each in breadth-first order.
    pub fn components(&self, inside: impl Fn(T) -> bool) -> Vec<Vec<Cell>> {
        let mut unseen = self.map(inside);
        let mut groups = Vec::new();
        for start in self.cells() {
            if !std::mem::take(&mut unseen[start]) {
                continue;
            }
            let mut group = vec![start];
            let mut head = 0;
            while let Some(&cell) = group.get(head) {
                head += 1;
                group.extend(self.neighbours(cell).filter(|&n| std::mem::take(&mut unseen[n])));
            }
            groups.push(group);
        }
        groups
    }
}

impl<T: Copy + ToString> Grid<T> {
    /// One line a row with a space between values, ending in a newline.
    pub fn spaced(&self) -> String {
        self.values.chunks(self.columns).map(|row| super::spaced(row.to_vec()) + "\n").collect()
    }
}

impl Grid<char> {
    /// One line a row with nothing between symbols, ending in a newline.
    pub fn packed(&self) -> String {
        self.values.chunks(self.columns).flat_map(|row| row.iter().chain(&['\n'])).collect()
    }
}

impl Grid<bool> {
    /// Turns a shape into symbols.
    pub fn paint<U: Copy>(&self, inside: U, outside: U) -> Grid<U> {
        self.map(|set| if set { inside } else { outside })
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): Cell) -> &T {
        &self.values[row * self.columns..][..self.columns][column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, (row, column): Cell) -> &mut T {
        &mut self.values[row * self.columns..][..self.columns][column]
    }
}
