#include <cstdint>
#include <iterator>
#include <sstream>
#include <vector>

#include "levels/files.hpp"
#include "support/real_levels.hpp"

namespace gambol {
namespace {

using testing::HasSubstr;

template <class Number>
std::string bytes_of(std::initializer_list<Number> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

// ---- Files made by other people

struct Sample {
    const char* name;
    std::size_t triangles;
    Vec3 low, high;
    double area;  ///< 0 where it is not known.
};

TEST(RealMeshes, GiveTheirKnownFigures) {
    REQUIRE_REAL_LEVELS();
    const Vec3 corner{0.5, 0.5, 0};
    const std::vector<Sample> samples{
        {"nav_test.obj", 1612, {-28.89, -4.87, -46.30}, {62.49, 17.01, 31.05}, 0},
        {"dungeon.obj", 10133, {-25.02, 0, -90.04}, {49.31, 40.18, 8.89}, 0},
        {"undulating.obj", 5202, {4999.11, -4.05, 4999.55}, {5098, 6.81, 5098.80}, 0},
        {"zdm2.glb", 58772, {-33.88, -11.97, -29.29}, {43.32, 23.98, 30.31}, 0},
        {"formats/Node_Attribute_08.gltf", 60, {-12, -2, -12}, {18, 18, 18}, 1774},
        {"formats/Node_NegativeScale_03.gltf", 54, {-7.5, -2.5, -7.5}, {15, 7.5, 7.5}, 614.8},
        {"formats/Buffer_Interleaved_00.gltf", 2, -corner, corner, 1},
        {"formats/Mesh_PrimitiveMode_04.gltf", 2, -corner, corner, 1},
        {"formats/Mesh_PrimitiveMode_12.gltf", 2, -corner, corner, 1},
        {"formats/SimpleSparseAccessor.gltf", 12, {0, 0, 0}, {6, 4, 0}, 12},
        {"formats/TriangleWithoutIndices.gltf", 1, {0, 0, 0}, {1, 1, 0}, 0.5},
        {"formats/OrientationTest.glb", 524, {-5.33, -5.33, -5.33}, {5.33, 5.33, 5.33}, 708.3},
        {"formats/ecctrl_testMap_draco.glb", 12090, {-100, -9, -190}, {100, 102, 190}, 270224},
        {"formats/cornell_box.obj", 36, {0, 0, 0}, {556, 548.8, 559.2}, 1.99e6},
        {"formats/issue-319-002.obj", 14, {8210.71, 6376.38, 9.14}, {8233.45, 6406.93, 55.85}, 19.6},
        {"formats/issue-161-inconsistent-f.obj", 12, {-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}, 6}};
    for (const Sample& sample : samples) {
        SCOPED_TRACE(sample.name);
        const Figures figures = figures_of(*load_mesh(real_levels() / sample.name));
        EXPECT_EQ(figures.triangles, sample.triangles);
        expect_near(figures.bounds.low, sample.low, 0.01);
        expect_near(figures.bounds.high, sample.high, 0.01);
        if (sample.area > 0) {
            EXPECT_NEAR(figures.area, sample.area, sample.area * 0.003);
        }
    }
}

TEST(RealMeshes, KeepTheirWinding) {
    REQUIRE_REAL_LEVELS();
    const std::filesystem::path formats = real_levels() / "formats";
    EXPECT_NEAR(figures_of(*load_mesh(formats / "Node_NegativeScale_03.gltf")).volume, 399.2, 0.1);
    expect_near(figures_of(*load_mesh(formats / "Mesh_PrimitiveMode_04.gltf")).facing, unit_z);
    expect_near(figures_of(*load_mesh(formats / "Mesh_PrimitiveMode_12.gltf")).facing, unit_z);
    EXPECT_NEAR(figures_of(*load_mesh(formats / "issue-319-002.obj", Splitting::fans)).area, 30.5, 0.1);
}

// ---- OBJ

using Obj = WithFiles;
const std::string square = "v 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\nf 1 2 3 4\n";

TEST_F(Obj, ReadsTheSameHoweverItIsSaved) {
    const MeshData clean = *load_mesh(write("clean.obj", square));
    expect_near(figures_of(clean).facing, {0, 4, 0});
    for (const std::string& text : {
             "\xEF\xBB\xBF" + square,
             "mtllib missing.mtl\nusemtl stone\n# from C:\\levels\\\n" + square,
             replaced(square, "f 1 2 3 4\n", "f -4/1/1 -3//1 -2/1 +4 # floor"),
             replaced(square, "f 1 2 3 4", "f 1 \\\r\n 2 3\\\n4"),
             "f 1 2 3 4\n" + replaced(square, "f 1 2 3 4", "l 1 2"),
             std::string("\tv\t0 0 0 1 0 0\r\n\r\nv 0. .0 +2\r\nv 2e0 0 20E-1\rv 2 0 0\r\nf 1 2 3 4\r\n"),
         }) {
        const MeshData mesh = *load_mesh(write("SAVED.OBJ", text));
        EXPECT_EQ(mesh.positions, clean.positions) << text;
        EXPECT_EQ(mesh.indices, clean.indices) << text;
    }
}

TEST_F(Obj, RefusesBadLinesByNumber) {
    const auto error = [&](const std::string& from, const std::string& to) {
        return refusal(load_mesh(write("bad.obj", replaced(square, from, to))));
    };
    for (const std::string word : {"nan", "inf", "two", "2,5", "1e40", "2m"}) {
        EXPECT_THAT(error("2 0 2", "2 0 " + word),
                    HasSubstr("bad.obj:3: '" + word + "' is not a coordinate"));
    }
    for (const std::string word : {"0", "-5", "x", "1.5", "4294967297", "/1"}) {
        EXPECT_THAT(error("3 4", "3 " + word), HasSubstr("bad.obj:5: '" + word + "' names no vertex"));
    }
    EXPECT_THAT(error("2 0 2", "2 0"), HasSubstr("bad.obj:3: a vertex needs three"));
    EXPECT_THAT(error("3 4", "3 5"), HasSubstr("bad.obj:5: a face names vertex 5, but the file has 4"));
    EXPECT_THAT(error(" 3 4", ""), HasSubstr("bad.obj:5: a face has 2 corners"));
    EXPECT_THAT(error("f 1 2 3 4", ""), HasSubstr("no triangles"));
    EXPECT_THAT(refusal(load_mesh("absent.obj")), HasSubstr("absent.obj: cannot open"));
}

std::string polygon(const std::vector<Vec3>& corners) {
    std::ostringstream text;
    for (const Vec3 corner : corners) text << "v " << corner.x << ' ' << corner.y << ' ' << corner.z << '\n';
    text << 'f';
    for (std::size_t at = 1; at <= corners.size(); ++at) text << ' ' << at;
    return text.str();
}

TEST_F(Obj, SplitsConcaveFacesWithoutOverlap) {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        // A skyline of columns 1 m wide. Equal neighbours give it repeated and collinear corners.
        const int columns = round == 0 ? 2000 : 1 + static_cast<int>(random() % 12);
        std::vector<Vec3> corners{{0, 0, 0}, {static_cast<double>(columns), 0, 0}};
        double area = 0;
        for (double x = columns; x > 0; --x) {
            const auto height = static_cast<double>(1 + random() % 4);
            corners.insert(corners.end(), {{x, height, 0}, {x - 1, height, 0}});
            area += height;
        }
        std::rotate(corners.begin(), corners.begin() + static_cast<int>(random() % corners.size()),
                    corners.end());
        if (round % 2 == 1) std::ranges::reverse(corners);
        for (Vec3& corner : corners) {
            for (int turn = 0; turn < round % 3; ++turn) corner = {corner.z, corner.x, corner.y};
        }
        const Figures figures = figures_of(*load_mesh(write("face.obj", polygon(corners))));
        ASSERT_EQ(figures.triangles, corners.size() - 2);
        ASSERT_DOUBLE_EQ(figures.area, area) << polygon(corners);
    }
}

TEST_F(Obj, KeepsAHoleThatIsJoinedToTheOutline) {
    const std::vector<Vec3> frame{{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {0, 4, 0}, {0, 0, 0},
                                  {1, 1, 0}, {1, 3, 0}, {3, 3, 0}, {3, 1, 0}, {1, 1, 0}};
    EXPECT_DOUBLE_EQ(figures_of(*load_mesh(write("frame.obj", polygon(frame)))).area, 12);
}

// ---- glTF

const std::string data =
    bytes_of<float>({0, 0, 0, 0, 0, 2, 2, 0, 2, 2, 0, 0}) + bytes_of<std::uint16_t>({0, 1, 2, 0, 2, 3});
const std::string document = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
"nodes": [{"children": [1], "translation": [0, 1, 0]}, {"name": "Floor", "mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
"materials": [{"name": "Stone"}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
              {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
"bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}],
"buffers": [{"uri": "the%20data.bin", "byteLength": 60}]})";

std::string as_glb(const std::string& text) {
    std::string json = replaced(text, R"("uri": "the%20data.bin", )", "");
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) { return bytes_of({static_cast<std::uint32_t>(value)}); };
    return "glTF" + word(2) + word(28 + json.size() + data.size()) + word(json.size()) + "JSON" + json +
           word(data.size()) + std::string("BIN\0", 4) + data;
}

class Gltf : public WithFiles {
protected:
    Result<MeshData> load(const std::string& text, const std::string& buffer = data) {
        write("the data.bin", buffer);
        return load_mesh(write("level.gltf", text));
    }
    Result<MeshData> load_with(const std::string& from, const std::string& to) {
        return load(replaced(document, from, to));
    }
    static std::string adding(const std::string& members) {
        return replaced(document, "{", "{" + members + ",");
    }
};

TEST_F(Gltf, ReadsTheSameWhateverElseItHolds) {
    const MeshData clean = *load(document);
    expect_near(figures_of(clean).bounds.high, {2, 1, 2});
    EXPECT_EQ(load_mesh(write("LEVEL.GLB", as_glb(document)))->positions, clean.positions);
    for (const std::string& text : {
             "\xEF\xBB\xBF" + document,
             adding(R"("images": [{"uri": "missing.png"}, {"bufferView": 9}], "cameras": [{}])"),
             adding(R"("extensionsRequired": ["KHR_texture_basisu", "KHR_materials_unlit"])"),
             replaced(document, R"("mesh": 0)",
                      R"("mesh": 0.0, "extras": {"deep": )" + std::string(100'000, '[') +
                          std::string(100'000, ']') + "}"),
             replaced(document, R"("scene": 0, "scenes": [)", R"("scene": 1, "scenes": [{"nodes": [1]}, )"),
             replaced(document, R"("scene": 0, "scenes": [{"nodes": [0]}],)", ""),
             replaced(document, R"("material": 0})",
                      R"("material": 0}, {"attributes": {"POSITION": 0}, "mode": 1})"),
         }) {
        const MeshData mesh = *load(text);
        EXPECT_EQ(mesh.positions, clean.positions);
        EXPECT_TRUE(mesh.labels.empty());
    }
}

TEST_F(Gltf, AMirroredFloorStillFacesUp) {
    const Figures figures = figures_of(*load_with(R"("mesh": 0)", R"("mesh": 0, "scale": [-3, 1, 1])"));
    expect_near(figures.facing, {0, 12, 0});
    expect_near(figures.bounds.low, {-6, 1, 0});
}

TEST_F(Gltf, ReadsQuantisedPositions) {
    std::string text = replaced(document, "5126", R"(5122, "normalized": true)");
    text = replaced(text, R"("byteLength": 48)", R"("byteLength": 32, "byteStride": 8)");
    const std::string points =
        bytes_of<std::int16_t>({-32768, 0, 0, 9, -32767, 0, 32767, 9, 0, 0, 32767, 9, 0, 0, 0, 9});
    const Figures figures = figures_of(*load(text, points + data.substr(points.size())));
    expect_near(figures.bounds.low, {-1, 1, 0});
    expect_near(figures.facing, unit_y);
}

TEST_F(Gltf, LaysOutInstances) {
    const Figures figures = figures_of(*load_with(
        R"("mesh": 0)",
        R"("mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}})"));
    EXPECT_EQ(figures.triangles, 8);
    expect_near(figures.bounds.high, {4, 1, 4});
}

TEST_F(Gltf, TheMostSpecificLabelWins) {
    std::string text = replaced(
        document, R"("children")",
        R"("extras": {"gambol_one_way": 1, "gambol_tag": 5, "gambol_surface": "default", "health": [3]}, "children")");
    text = replaced(text, R"("primitives")", R"("extras": {"gambol_tag": 4000000000}, "primitives")");
    text = replaced(text, R"("name": "Stone")",
                    R"("extras": {"gambol_surface": "Slippery", "gambol_see_through": true})");
    text = replaced(text, R"("material": 0})",
                    R"("material": 0}, {"attributes": {"POSITION": 0}, "indices": 1})");
    const MeshData mesh = *load(text);
    const Label ice{Surface::slippery, true, true, 4'000'000'000},
        rest{Surface::normal, true, false, 4'000'000'000};
    EXPECT_THAT(mesh.labels, testing::ElementsAre(ice, ice, rest, rest));
    EXPECT_THAT(refusal(load(replaced(text, "gambol_see_through", "gambol_see_thru"))),
                testing::AllOf(HasSubstr("materials[0]: 'gambol_see_thru'"), HasSubstr("see_through")));
}

TEST_F(Gltf, RefusesDamageByPlace) {
    const std::vector<std::array<std::string, 3>> cases{
        {R"("mesh": 0)", R"("mesh": 7)", "nodes[1] 'Floor': meshes[7] does not exist"},
        {R"("mesh": 0)", R"("mesh": "0")", "nodes[1].mesh must be a whole number"},
        {R"("mesh": 0)", R"("mesh": 0, "children": [0])", "nodes[0]: it is reached twice"},
        {R"("mesh": 0)", R"("mesh": 0, "extras": {"gambol_surface": "ice"})",
         "'Floor': gambol_surface: unknown surface 'ice'"},
        {R"("mesh": 0)", R"("mesh": 0, "scale": [1e30, 1, 1])", "coordinates must be within"},
        {R"("mesh": 0)", R"("camera": 0)", "no triangles"},
        {"[0, 1, 0]", "[0, 1]", "translation must have 3 numbers"},
        {R"("count": 4)", R"("count": 3)", "names vertex 3, but has 3"},
        {R"("count": 4)", R"("count": 2000000000)", "accessors[0]: its 2000000000 elements end at"},
        {R"("byteOffset": 48)", R"("byteOffset": -48)", "bufferViews[1].byteOffset must be"},
        {R"("byteOffset": 48)", R"("byteOffset": 52)", "bufferViews[1] ends at byte 64"},
        {"the%20data.bin", "gone.bin", "gone.bin is missing"},
        {"the%20data.bin", "data:application/octet-stream;base64,AAAA", "buffers[0] is damaged"},
        {"2.0", "1.0", "glTF 2.0"},
        {R"("scene": 0)", R"("extensionsRequired": ["EXT_meshopt_compression"])", "EXT_meshopt_compression"},
        {R"("meshes")", "meshes", "line 3"}};
    for (const auto& [from, to, wanted] : cases) {
        EXPECT_THAT(refusal(load_with(from, to)),
                    testing::AllOf(HasSubstr("level.gltf: "), HasSubstr(wanted)));
    }
    EXPECT_THAT(refusal(load_mesh(write("cut.glb", as_glb(document).substr(0, 300)))),
                HasSubstr("cut short"));
}

TEST_F(Gltf, RefusesExplosiveInstancing) {
    // 1,000 copies of a mesh of 30,000 triangles.
    std::string nodes, children = "1";
    for (int node = 2; node <= 1000; ++node) {
        nodes += R"(, {"mesh": 0})";
        children += ", " + std::to_string(node);
    }
    std::string text = replaced(document, R"("mesh": 0})", R"("mesh": 0})" + nodes);
    text = replaced(replaced(text, "[1]", "[" + children + "]"), R"("count": 6)", R"("count": 90000)");
    text = replaced(text, R"("byteLength": 12)", R"("byteLength": 180000)");
    EXPECT_THAT(refusal(load(text, data + std::string(180'000, '\0'))), HasSubstr("too many triangles"));
}

// ---- Damage at random

class Damage : public Gltf {
protected:
    /// Each damaged copy must be a sound mesh, or be refused in one short line that names it.
    void survive(const std::string& name, const std::string& original, int rounds) {
        write("the data.bin", data);
        int refused = 0;
        for (int round = 0; round < rounds; ++round) {
            const Result<MeshData> mesh = load_mesh(write(name, damaged(original)));
            if (mesh) {
                ASSERT_TRUE(is_finite(figures_of(*mesh).area));
                continue;
            }
            ++refused;
            const std::string& message = mesh.error().message;
            ASSERT_THAT(message, testing::AllOf(HasSubstr(name), testing::Not(HasSubstr("\n"))));
            ASSERT_LT(message.size(), 400);
        }
        EXPECT_GT(refused, 0);
    }

private:
    std::string damaged(std::string text) {
        const std::array<std::string, 8> words{"-1", "99", "2147483647", "1e99", "nan", "[]", "\n", "\\\n"};
        for (auto edits = 1 + random_() % 3; edits > 0 && !text.empty(); --edits) {
            const std::size_t at = random_() % text.size();
            const std::size_t digit = std::min(text.find_first_of("0123456789", at), text.size() - 1);
            switch (random_() % 8) {
                case 0:
                    text.erase(at, random_() % 200);
                    break;
                case 1:
                    text.replace(digit, 1, words[random_() % words.size()]);
                    break;
                case 2:
                case 3:
                    text[at] = static_cast<char>(random_());
                    break;
                default:
                    text[digit] = static_cast<char>('0' + random_() % 10);
            }
        }
        return text;
    }

    std::mt19937 random_{7};
};

TEST_F(Damage, NeverGetsPastTheReaders) {
    survive("damaged.obj", square + "v 1 0 1\nvt 0 0\nf 1/1 2/1 5/1 3/1 -2/1\n", 1000);
    survive("damaged.gltf", document, 1000);
    survive("damaged.glb", as_glb(document), 1000);
}

TEST_F(Damage, NeverGetsPastDraco) {
    REQUIRE_REAL_LEVELS();
    std::ifstream file(real_levels() / "formats/ecctrl_testMap_draco.glb", std::ios::binary);
    survive("damaged.glb", {std::istreambuf_iterator<char>(file), {}}, 100);
}

}  // namespace
}  // namespace gambol
