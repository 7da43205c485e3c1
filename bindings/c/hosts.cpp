#include "hosts.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "callback.hpp"
#include "worlds.hpp"

namespace gambol::c {

void pair(auto& both, Is<gambol_host_body> auto& plain, auto& body) {
    both(plain.index, body.id.index);
    both(plain.generation, body.id.generation);
    both(plain.pose, body.pose);
    both(plain.bounds, body.bounds);
    both(plain.stamp, body.stamp);
    both(plain.layers, body.layers);
    both(plain.label, body.label);
    both(plain.has_face_labels, body.has_face_labels);
    both(plain.mass, body.mass);
    both(plain.conveyor, body.conveyor);
    both(plain.bounce, body.bounce);
}

void CallbackHost::find_bodies(const Box& box, Sink<HostBody>& sink) const {
    const Callback callback(Callback::Purpose::bodies, &sink, *world_);
    const auto plain = std::bit_cast<gambol_box>(box);
    host_.find_bodies(host_.context, &plain, callback.handle());
}

void CallbackHost::find_triangles(HostId body, const Box& box, Sink<HostTriangle>& sink) const {
    const Callback callback(Callback::Purpose::triangles, &sink, *world_);
    const auto plain = std::bit_cast<gambol_box>(box);
    host_.find_triangles(host_.context, body.index, body.generation, &plain, callback.handle());
}

Label CallbackHost::label(HostId body, std::uint32_t face) const {
    if (host_.label == nullptr) return {};
    const Callback callback(Callback::Purpose::label, nullptr, *world_);
    gambol_label plain{};
    host_.label(host_.context, body.index, body.generation, face, &plain);
    // No call is there to fail, so a surface that does not exist stays unlabelled.
    Call unheard(Entry{"the host's label", "", {}});
    return read<Label>(unheard, plain);
}

void CallbackHost::push(HostId body, Vec3 point, Vec3 impulse) {
    const auto plain_point = std::bit_cast<gambol_vec3>(point);
    const auto plain_impulse = std::bit_cast<gambol_vec3>(impulse);
    if (host_.push != nullptr)
        host_.push(host_.context, body.index, body.generation, &plain_point, &plain_impulse);
}

}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_default_host_body(gambol_host_body* body) {
    return give_default<HostBody>(GAMBOL_NEEDS(body), 0, body);
}

gambol_result gambol_give_bodies(gambol_sink sink, const gambol_host_body bodies[], uint32_t count) {
    return run(GAMBOL_CALL, [&](Call& call) {
        auto* taker =
            static_cast<Sink<HostBody>*>(Callback::target_of(call, sink, Callback::Purpose::bodies));
        for (gambol_host_body plain : call.array("bodies", bodies, count)) {
            const gambol_surface surface = std::exchange(plain.label.surface, 0);
            auto body = read<HostBody>(call, plain);
            // The world refuses a bad surface as it does any other bad figure, and the step then says so.
            body.label.surface = static_cast<Surface>(std::min<std::uint32_t>(surface, 0xFF));
            if (call) taker->take({&body, 1});
        }
    });
}

gambol_result gambol_give_triangles(gambol_sink sink, const gambol_host_triangle triangles[],
                                    uint32_t count) {
    static_assert(sizeof(gambol_host_triangle) == sizeof(HostTriangle) &&
                  offsetof(gambol_host_triangle, face) == offsetof(HostTriangle, face));
    return run(GAMBOL_CALL, [&](Call& call) {
        void* taker = Callback::target_of(call, sink, Callback::Purpose::triangles);
        const auto given = call.array("triangles", reinterpret_cast<const HostTriangle*>(triangles), count);
        if (call) static_cast<Sink<HostTriangle>*>(taker)->take(given);
    });
}

gambol_result gambol_body_of_host(uint32_t index, uint32_t generation, gambol_body* body) {
    return run(GAMBOL_NEEDS(body), [&](Call& call) {
        if (index < most_host_bodies) return write(*body, body_of({index, generation}));
        call.fail(GAMBOL_INVALID,
                  fmt::format("the index is {}; expected one below {}", index, most_host_bodies));
    });
}

gambol_result gambol_host_of_body(gambol_world world, gambol_body body, bool* hosted, uint32_t* index,
                                  uint32_t* generation) {
    return run(GAMBOL_NEEDS(hosted, index, generation), [&](Call& call) {
        const auto given = read<Body>(call, body);
        peek_world(call, world, [&](const Session& session) {
            *hosted = session.has_host && is_hosted(given);
            const HostId id = *hosted ? host_id(given) : HostId{};
            *index = id.index;
            *generation = id.generation;
        });
    });
}
