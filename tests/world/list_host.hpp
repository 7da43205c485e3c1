// The simplest host: a list of meshes, searched by brute force.
#pragma once

#include <algorithm>
#include <map>
#include <random>
#include <vector>

#include "gambol/host.hpp"

namespace gambol {

class ListHost final : public HostWorld {
public:
    struct Entry {
        HostBody body;
        std::vector<HostTriangle> triangles;
    };
    struct Push {
        HostId body;
        Vec3 point, impulse;
    };

    HostBody& add(std::uint32_t index, const Mesh& mesh, Vec3 position, Quat rotation = {}) {
        Entry& entry =
            entries[index] = {{.id = {index, 0}, .pose = {position, rotation}, .bounds = mesh.bounds()}, {}};
        for (std::uint32_t face = 0; face < mesh.triangle_count(); ++face) {
            HostTriangle& triangle = entry.triangles.emplace_back(HostTriangle{.face = face});
            std::size_t place = 0;
            for (const Vec3 corner : mesh.triangle(face)) {
                for (const double value : {corner.x, corner.y, corner.z})
                    triangle.corners.at(place++) = static_cast<float>(value);
            }
        }
        return entry.body;
    }

    void shuffle(std::uint32_t seed) {
        std::mt19937 random(seed);
        for (auto& [index, entry] : entries) std::ranges::shuffle(entry.triangles, random);
    }

    void find_bodies(const Box& /*box*/, Sink<HostBody>& sink) const override {
        for (const auto& [index, entry] : entries) sink.take({&entry.body, 1});
    }
    void find_triangles(HostId body, const Box& /*box*/, Sink<HostTriangle>& sink) const override {
        if (const auto found = entries.find(body.index); found != entries.end())
            sink.take(found->second.triangles);
    }
    Label label(HostId /*body*/, std::uint32_t /*face*/) const override { return face_label; }
    void push(HostId body, Vec3 point, Vec3 impulse) override { pushes.push_back({body, point, impulse}); }

    std::map<std::uint32_t, Entry> entries;
    Label face_label;
    std::vector<Push> pushes;
};

}  // namespace gambol
