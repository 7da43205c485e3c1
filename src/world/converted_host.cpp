// A host's world, asked and answering in its own conventions.
#include <algorithm>

#include "gambol/conventions.hpp"

namespace gambol {
namespace {

template <class Item>
class ConvertedSink final : public Sink<Item> {
public:
    ConvertedSink(Sink<Item>& sink, const Conversion& inward) : sink_(&sink), inward_(&inward) {}

    void take(std::span<const Item> items) override {
        // A few kilobytes of stack, so that nothing is allocated.
        std::array<Item, 32> piece;
        while (!items.empty()) {
            const std::size_t count = std::min(items.size(), piece.size());
            std::ranges::transform(items.first(count), piece.begin(), *inward_);
            sink_->take(std::span(piece).first(count));
            items = items.subspan(count);
        }
    }

private:
    Sink<Item>* sink_;
    const Conversion* inward_;
};

}  // namespace

ConvertedHost::ConvertedHost(HostWorld& host, const Conversion& inward)
    : host_(&host), inward_(inward), outward_(inward.reversed()) {}

void ConvertedHost::find_bodies(const Box& box, Sink<HostBody>& sink) const {
    ConvertedSink converted(sink, inward_);
    host_->find_bodies(outward_(box), converted);
}

void ConvertedHost::find_triangles(HostId body, const Box& box, Sink<HostTriangle>& sink) const {
    ConvertedSink converted(sink, inward_);
    host_->find_triangles(body, outward_(box), converted);
}

Label ConvertedHost::label(HostId body, std::uint32_t face) const { return host_->label(body, face); }

void ConvertedHost::push(HostId body, Vec3 point, Vec3 impulse) {
    host_->push(body, outward_.point(point), outward_.point(impulse));
}

}  // namespace gambol
