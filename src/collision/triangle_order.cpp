#include "collision/triangle_order.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

#include "collision/mesh_tree.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

using Range = std::span<Footprint>;

constexpr std::size_t size_key = 3, key_count = 4;

/// About a character's reach, in metres. A box is judged by its chance of meeting a query of this size, so
/// that flat and thin boxes are not free.
constexpr double query_reach = 0.5;

/// Triangles whose longest half side is under this share of the spread of their centres are as good as
/// points, and are halved across their longest axis with no search.
constexpr float point_like_share = 0.25F;

/// Below this many footprints, a good pivot saves less than finding it costs.
constexpr std::size_t least_sampled_range = 200;

/// Sorts by one key and then by triangle, so that no two footprints tie.
std::uint64_t rank(const Footprint& footprint, std::size_t key) {
    const auto bits = std::bit_cast<std::uint32_t>(footprint.keys[key]);
    const std::uint32_t flip = (0U - (bits >> 31U)) | 1U << 31U;
    return std::uint64_t{bits ^ flip} << 32U | footprint.triangle;
}

/// GCC's std::swap moves each field by itself, which is slower.
void exchange(Footprint& first, Footprint& second) {
    std::array<std::byte, sizeof(Footprint)> held;
    std::memcpy(held.data(), &first, sizeof held);
    first = second;
    std::memcpy(&second, held.data(), sizeof held);
}

void select(Range range, std::size_t count, std::size_t key);

/// A footprint that sorts near place `count`, judged by a sample.
Footprint& choose_pivot(Range range, std::size_t count, std::size_t key) {
    if (range.size() < least_sampled_range) return range[count];
    const std::size_t samples = std::size_t{1} << (std::bit_width(range.size()) / 2);
    const std::size_t stride = range.size() / samples;
    for (std::size_t i = 0; i < samples; ++i) exchange(range[i], range[i * stride + i * i % stride]);
    // Erring toward the middle, by about the sample's error, leaves the place in the smaller part.
    const std::size_t middle = samples / 2, place = std::min(count / stride, samples - 1);
    const std::size_t lean = std::size_t{1} << (std::bit_width(std::min(place, samples - place)) / 2);
    const std::size_t chosen =
        place < middle ? std::min(place + lean, middle) : std::max(place - lean, middle);
    select(range.first(samples), chosen, key);
    return *std::ranges::min_element(range.first(samples).subspan(chosen), {},
                                     [&](const Footprint& sample) { return rank(sample, key); });
}

/// Moves the pivot to its sorted place, with the lower footprints before it, and returns the place.
/// Comparing a block before moving any of it leaves no branch to mispredict.
std::size_t partition(Range range, Footprint& pivot, std::size_t key) {
    exchange(pivot, range.back());
    const std::uint64_t limit = rank(range.back(), key);
    Footprint* boundary = range.data();
    for (Range rest = range.first(range.size() - 1); !rest.empty();) {
        const std::size_t block = std::min<std::size_t>(rest.size(), 64);
        std::uint64_t lower = 0;
        for (std::size_t i = 0; i < block; ++i) lower |= std::uint64_t{rank(rest[i], key) < limit} << i;
        for (; lower != 0; lower &= lower - 1) exchange(rest[std::countr_zero(lower)], *boundary++);
        rest = rest.subspan(block);
    }
    exchange(*boundary, range.back());
    return static_cast<std::size_t>(boundary - range.data());
}

/// Brings the `count` lowest footprints to the front. std::nth_element leaves them in an order that differs
/// between standard libraries.
void select(Range range, std::size_t count, std::size_t key) {
    // Past this many rounds the pivots are so poor that sorting is quicker.
    auto rounds_left = 3 * std::bit_width(range.size());
    while (count > 0 && count < range.size()) {
        if (rounds_left-- == 0) {
            std::sort(range.begin(), range.end(),
                      [&](auto& a, auto& b) { return rank(a, key) < rank(b, key); });
            return;
        }
        const std::size_t place = partition(range, choose_pivot(range, count, key), key);
        if (place >= count) {
            range = range.first(place);
        } else {
            range = range.subspan(place + 1);
            count -= place + 1;
        }
    }
}

std::size_t runs_in(Range range, std::size_t run) { return (range.size() + run - 1) / run; }

/// Sorts the runs of `run` footprints among themselves, but not within.
void sort_runs(Range range, std::size_t run, std::size_t key) {
    if (range.size() <= run) return;
    const std::size_t half = runs_in(range, run) / 2 * run;
    select(range, half, key);
    sort_runs(range.first(half), run, key);
    sort_runs(range.subspan(half), run, key);
}

Box bounds_of(Range range) {
    Box bounds = range.front().box();
    for (const Footprint& footprint : range) bounds = merged(bounds, footprint.box());
    return bounds;
}

struct Split {
    std::size_t key = 0, count = 0;
    double cost = std::numeric_limits<double>::infinity();
};

/// The cut between runs that leaves the least area, weighted by the triangles on each side.
Split cheapest_split(Range range, std::size_t run, std::size_t key) {
    sort_runs(range, run, key);
    const std::size_t runs = runs_in(range, run);
    std::array<Box, group_size> before, after;
    for (std::size_t i = runs; i-- > 0;) {
        before[i] = bounds_of(range.subspan(i * run, std::min(run, range.size() - i * run)));
        after[i] = i + 1 < runs ? merged(before[i], after[i + 1]) : before[i];
    }
    const auto cost = [](const Box& box, std::size_t count) {
        return half_area(grown(box, query_reach)) * static_cast<double>(count);
    };
    Split best;
    for (std::size_t i = 1; i < runs; ++i) {
        const double total = cost(before[i - 1], i * run) + cost(after[i], range.size() - i * run);
        if (total < best.cost) best = {key, i * run, total};
        before[i] = merged(before[i - 1], before[i]);
    }
    return best;
}

Split choose_split(Range range, std::size_t run) {
    auto low = range.front().keys, high = low;
    for (const Footprint& footprint : range) {
        for (std::size_t key = 0; key < key_count; ++key) {
            low[key] = std::min(low[key], footprint.keys[key]);
            high[key] = std::max(high[key], footprint.keys[key]);
        }
    }
    std::size_t longest = 0;
    for (std::size_t axis = 1; axis < size_key; ++axis) {
        if (high[axis] - low[axis] > high[longest] - low[longest]) longest = axis;
    }
    if (-low[size_key] < point_like_share * (high[longest] - low[longest])) {
        return {longest, runs_in(range, run) / 2 * run};
    }
    Split best;
    for (std::size_t key = 0; key < key_count; ++key) {
        const Split split = cheapest_split(range, run, key);
        if (split.cost < best.cost) best = split;
    }
    return best;
}

}  // namespace

Footprint::Footprint(const Box& box, std::uint32_t number) : triangle(number) {
    const Vec3 centre = (box.low + box.high) * 0.5;
    const Vec3 half = (box.high - box.low) * 0.5;
    half_size = {static_cast<float>(half.x), static_cast<float>(half.y), static_cast<float>(half.z)};
    keys = {static_cast<float>(centre.x), static_cast<float>(centre.y), static_cast<float>(centre.z),
            -std::max({half_size[0], half_size[1], half_size[2]})};
}

Box Footprint::box() const {
    const Vec3 centre{keys[0], keys[1], keys[2]};
    const Vec3 half{half_size[0], half_size[1], half_size[2]};
    return {centre - half, centre + half};
}

void order_for_tree(std::span<Footprint> footprints) {
    if (footprints.size() <= group_size) return;
    // Every subtree but the last is full, so a cut can only fall between whole children of one node.
    std::size_t run = group_size;
    while (run * group_size < footprints.size()) run *= group_size;
    const Split split = choose_split(footprints, run);
    select(footprints, split.count, split.key);
    order_for_tree(footprints.first(split.count));
    order_for_tree(footprints.subspan(split.count));
}

}  // namespace gambol
