// Taking a host's triangles in, so that neither their order nor any that were not asked for changes a result.
#pragma once

#include <type_traits>
#include <vector>

#include "collision/gather.hpp"
#include "gambol/host.hpp"

namespace gambol {

/// Passes each item to a function.
template <class Item, class Take>
class SinkOf final : public Sink<Item> {
public:
    SinkOf(std::type_identity<Item> /*item*/, Take take) : take_(std::move(take)) {}

    void take(std::span<const Item> items) override {
        for (const Item& item : items) take_(item);
    }

private:
    Take take_;
};

/// A total order, which breaks ties as a mesh's own numbers do.
bool comes_before(const HostTriangle& a, const HostTriangle& b);
/// With its longest edge first. None if it has no area, or is not finite.
std::optional<Triangle> usable(const HostTriangle& triangle);
bool meets(const HostTriangle& triangle, const Float3& low, const Float3& high);

/// Makes its rotation exactly unit. Otherwise it says what is wrong with the body.
Status make_usable(HostBody& body);

class HostFaces {
public:
    /// Appends those of a body's triangles that meet `box`, of the character's space. That space is at
    /// `space` in the body's, where `own_box` holds the box.
    void gather(const HostWorld& host, Body body, const Box& own_box, const Pose& space, const Box& box,
                FaceList& found);

private:
    /// Above what a character meets of one detailed body. Beyond it, the lists grow once.
    static constexpr std::size_t usual_count = 640;

    std::vector<HostTriangle> triangles_;
    std::vector<std::uint64_t> order_;
};

}  // namespace gambol
