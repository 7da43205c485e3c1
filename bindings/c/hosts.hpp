// A struct of C callbacks as a HostWorld.
#pragma once

#include "call.hpp"

namespace gambol::c {

class CallbackHost final : public HostWorld {
public:
    /// `world` is filled in once the world has a handle.
    CallbackHost(const gambol_host& host, const gambol_world& world) : host_(host), world_(&world) {}

    void find_bodies(const Box& box, Sink<HostBody>& sink) const override;
    void find_triangles(HostId body, const Box& box, Sink<HostTriangle>& sink) const override;
    Label label(HostId body, std::uint32_t face) const override;
    void push(HostId body, Vec3 point, Vec3 impulse) override;

private:
    gambol_host host_;
    const gambol_world* world_;
};

}  // namespace gambol::c
