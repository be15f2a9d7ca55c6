//! Indices with a type of their own, so that a thread's cannot be used for a task.

/// Declares an index type, and what it indexes.
macro_rules! id {
    ($(#[$doc:meta])* $name:ident $(, $container:ident<$item:ty>)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(std::num::NonZeroU32);

        impl $name {
            /// It is kept as one more, so that an `Option` of it takes no more room.
            #[inline(always)]
            pub fn new(index: usize) -> Self {
                Self(std::num::NonZeroU32::MIN.saturating_add(index as u32))
            }

            #[inline(always)]
            pub fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        $($crate::id::index_by!($name, $container<$item>);)?
    };
}

/// Lets an index type index a `Vec`, `Slab` or `Table` of the given item.
macro_rules! index_by {
    ($name:ident, $container:ident<$item:ty>) => {
        impl std::ops::Index<$name> for $container<$item> {
            type Output = $item;

            #[inline(always)]
            fn index(&self, id: $name) -> &$item {
                &self[id.index()]
            }
        }

        impl std::ops::IndexMut<$name> for $container<$item> {
            #[inline(always)]
            fn index_mut(&mut self, id: $name) -> &mut $item {
                &mut self[id.index()]
            }
        }
    };
}

pub(crate) use {id, index_by};
