// Lists of indices into a table.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gambol {

/// The place that was last freed, or else a new one at the table's end.
template <class Entry>
std::uint32_t take_place(std::vector<Entry>& table, std::vector<std::uint32_t>& freed) {
    if (freed.empty()) {
        table.emplace_back();
        return static_cast<std::uint32_t>(table.size() - 1);
    }
    const std::uint32_t index = freed.back();
    freed.pop_back();
    return index;
}

/// For a rising list. Does nothing if it is there already.
inline void insert_in_order(std::vector<std::uint32_t>& indices, std::uint32_t index) {
    if (indices.empty() || indices.back() < index) return indices.push_back(index);
    const auto place = std::ranges::lower_bound(indices, index);
    if (*place != index) indices.insert(place, index);
}

}  // namespace gambol
