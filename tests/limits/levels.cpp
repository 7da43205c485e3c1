// The limits of meshes and level files.
#include <array>

#include "capped.hpp"
#include "gambol/in_memory.hpp"

namespace gambol {
namespace {

constexpr std::string_view triangle = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n";

class LevelLimits : public Capped {
protected:
    /// Mesh 0 is a triangle. Accessors 1 and 2 hold `count` vectors and as many numbers, which take no room.
    Result<Level> gltf(const std::string& members, std::size_t count = 1) const {
        constexpr std::array<float, 9> corners{0, 0, 0, 0, 0, 1, 1, 0, 0};
        const std::size_t size = sizeof corners + 12 * count;
        std::filesystem::resize_file(
            files.write("a.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners}), size);
        return load("a.gltf", fmt::format(R"({{"asset": {{"version": "2.0"}}, {0},
            "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
            "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}},
                {{"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": {1}, "type": "VEC3"}},
                {{"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": {1}, "type": "SCALAR"}}],
            "bufferViews": [{{"buffer": 0, "byteLength": {2}}}], "buffers": [{{"uri": "a.bin"}}]}})",
                                          members, count, size));
    }
};

constexpr std::string_view instancing =
    R"("extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1}}})";

TEST_F(LevelLimits, TheCornersOfAFace) {
    std::string ring;
    for (int corner = 0; corner <= 10'000; ++corner)
        ring += fmt::format("v {} 0 {}\n", 900 * sine(corner * 0.035), 900 * cosine(corner * 0.035));
    EXPECT_EQ(load_mesh(files.write("a.obj", ring + "f" + repeated(10'000, " #")))->indices.size(),
              3 * 9998U);
    EXPECT_REFUSED(load("a.obj", ring + "f" + repeated(10'001, " #")), "from 3 to 10000");
}

TEST_F(LevelLimits, TheListsAndInstancesOfAGltf) {
    const std::string node = fmt::format(R"({{"mesh": 0, {}}})", instancing);
    EXPECT_EQ(gltf(R"("nodes": [)" + node + "]", 1'000'000)->bodies.at(0).mesh.triangle_count(), 1'000'000U);
    EXPECT_REFUSED(gltf(R"("nodes": [{"mesh": 0}, )" + node + "]", 1'000'000), "limit is 1000000");
    EXPECT_REFUSED(gltf(R"("nodes": [)" + repeated(1'000'000, "{},") + "{}]"), "limit is 1000000");
    EXPECT_REFUSED(load("a.gltf", std::string(70'000'001, '[')), "limit is 70000000");
}

TEST_F(LevelLimits, TheKeyframesOfAGltf) {
    const std::string members =
        R"("nodes": [{"mesh": 0}], "animations": [{"samplers": [{"input": 2, "output": 1}],
        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}])";
    EXPECT_REFUSED(gltf(members, 4'000'001), "limit is 4000000");
}

TEST_F(LevelLimits, DeepNodesAndPropertiesNeedNoStack) {
    std::string nodes = R"("nodes": [)" + repeated(50'000, R"({"children": [#]},)");
    nodes += R"({"mesh": 0, "extras": {"deep": )" + repeated(100'000, "[") + repeated(100'000, "]") + "}}]";
    EXPECT_EQ(gltf(nodes)->nodes.at(50'000).extras.at("deep"), "null");
}

TEST_F(LevelLimits, AChainOfCarriers) {
    std::string bodies = "[[body]]\nname = '0'\nbox = [1, 1, 1]\nspin = 1\n";
    const auto add = [&](int link) {
        bodies +=
            fmt::format("[[body]]\nname = '{}'\ncarrier = '{}'\nbox = [1, 1, 1]\nspin = 1\n", link, link - 1);
    };
    for (int link = 1; link <= 64; ++link) add(link);
    ASSERT_ACCEPTED(level(bodies));
    add(65);
    EXPECT_REFUSED(level(bodies), "over 64");
}

TEST_F(LevelLimits, LongPropertiesCountAsParts) {
    const std::string extras = R"("extras": {"note": ")" + std::string(megabyte, 'x') + "\"}";
    ASSERT_ACCEPTED(gltf(R"("nodes": [{"mesh": 0, )" + extras + "}]"));
    EXPECT_REFUSED(level(repeated(5000, "[[body]]\nmesh = 'a.gltf'\n")), "limit is 2000000");
}

TEST_F(LevelLimits, AFileAtOneScaleCountsOnce) {
    files.write("a.obj", std::string(triangle) + std::string(megabyte, ' '));
    EXPECT_EQ(level(repeated(5000, "[[body]]\nmesh = 'a.obj'\n"))->bodies.size(), 5000U);
}

TEST_F(LevelLimits, ManyFilesAreEachFoundAtOnce) {
    constexpr std::size_t count = 20'000;
    const std::string tables = "format = 1\n" + repeated(count, "[[body]]\nmesh = '#.obj'\n");
    std::string pack = fmt::format("gambol level 1\n{}:6:a.toml{}:{}", count + 1, tables.size(), tables);
    for (std::size_t number = 1; number <= count; ++number) {
        const std::string name = fmt::format("{}.obj", number);
        pack += fmt::format("{}:{}{}:{}", name.size(), name, triangle.size(), triangle);
    }
    const Result<Level> unpacked = unpack_level(pack);
    ASSERT_ACCEPTED(unpacked);
    EXPECT_TRUE(*pack_level(*unpacked) == pack);
}

TEST_F(LevelLimits, ASpawnIsFoundOnFacesThatLieOverOneAnother) {
    const Mesh box = *Mesh::box({2, 2, 2});
    std::vector<float> positions;
    for (std::uint32_t face = 0; face < box.triangle_count(); ++face) {
        for (const Vec3 corner : box.triangle(face)) {
            for (const double value : {corner.x, corner.y, corner.z})
                positions.push_back(static_cast<float>(value));
        }
    }
    std::vector<std::uint32_t> indices(std::size_t{100'000} * 36);
    for (std::uint32_t at = 0; at < indices.size(); ++at) indices[at] = at % 36;
    Level heap;
    heap.bodies.push_back({{.mesh = *Mesh::from_triangles(positions, indices)}});
    EXPECT_THAT(*find_spawn(heap, *preset("modern")), is_near({0, 1, 0}, 0.5));
}

}  // namespace
}  // namespace gambol
