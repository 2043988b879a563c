#pragma once

namespace hanoi {

/// Stops Qt from telling a screen reader of the name that each new item is given. A view with many items would
/// otherwise flood Orca, which then drops the focus event that matters.
void quietenNewItems();

} // namespace hanoi
