// Making meshes, and reading them back.
#include "worlds.hpp"

namespace gambol::c {

void pair(Reader& both, const gambol_outline& plain, Outline& outline) {
    both.list("points", plain.points, plain.point_count, outline.points);
    both(plain.closed, outline.closed);
    both(plain.label, outline.label);
}

namespace {

template <class Value, class Plain>
std::vector<Value> read_list(Call& call, const char* name, const Plain* items, std::uint32_t count) {
    std::vector<Value> values;
    Reader(call).list(name, items, count, values);
    return values;
}

/// For a shape that is round about up, and so the same in all conventions but for its size.
template <class Make>
gambol_result create_shape(const Entry& entry, gambol_world world, gambol_mesh* mesh, Make make,
                           auto... lengths) {
    return in_space_of(entry, world,
                       [&](Call& call) { give_new(call, make(call.in().length(lengths)...), mesh); });
}

}  // namespace
}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_create_mesh(gambol_world world, const gambol_triangles* triangles, gambol_mesh* mesh) {
    return in_space_of(GAMBOL_NEEDS(triangles, mesh), world, [&](Call& call) {
        const auto positions = call.array("positions", triangles->positions, triangles->position_count);
        const auto indices = call.array("indices", triangles->indices, triangles->index_count);
        const auto labels = read_list<Label>(call, "labels", triangles->labels, triangles->label_count);
        if (call) give_new(call, call.in().mesh(positions, indices, labels), mesh);
    });
}

gambol_result gambol_create_height_field(gambol_world world, const gambol_heights* heights,
                                         gambol_mesh* mesh) {
    return in_space_of(GAMBOL_NEEDS(heights, mesh), world, [&](Call& call) {
        const auto samples = call.array("heights", heights->heights, heights->height_count);
        const auto labels = read_list<Label>(call, "labels", heights->labels, heights->label_count);
        const auto holes = read_list<std::size_t>(call, "holes", heights->holes, heights->hole_count);
        if (call)
            give_new(call,
                     call.in().mesh(HeightField{samples, heights->columns, heights->spacing, labels, holes}),
                     mesh);
    });
}

gambol_result gambol_create_extrusion(gambol_world world, const gambol_outline outlines[], uint32_t count,
                                      double depth, gambol_mesh* mesh) {
    return in_space_of(GAMBOL_NEEDS(mesh), world, [&](Call& call) {
        const auto lines = read_list<Outline>(call, "outlines", outlines, count);
        if (call)
            give_new(call, call.in().mesh(lines, depth != 0 ? depth : call.out().length(usual_outline_depth)),
                     mesh);
    });
}

gambol_result gambol_create_box(gambol_world world, const gambol_vec3* size, gambol_mesh* mesh) {
    return in_space_of(GAMBOL_NEEDS(size, mesh), world, [&](Call& call) {
        give_new(call, Mesh::box(call.in().size(vector_of(*size))), mesh);
    });
}

gambol_result gambol_create_sphere(gambol_world world, double radius, gambol_mesh* mesh) {
    return create_shape(GAMBOL_NEEDS(mesh), world, mesh, Mesh::sphere, radius);
}

gambol_result gambol_create_cylinder(gambol_world world, double radius, double height, gambol_mesh* mesh) {
    return create_shape(GAMBOL_NEEDS(mesh), world, mesh, Mesh::cylinder, radius, height);
}

gambol_result gambol_create_cone(gambol_world world, double radius, double height, gambol_mesh* mesh) {
    return create_shape(GAMBOL_NEEDS(mesh), world, mesh, Mesh::cone, radius, height);
}

gambol_result gambol_create_torus(gambol_world world, double radius, double tube, gambol_mesh* mesh) {
    return create_shape(GAMBOL_NEEDS(mesh), world, mesh, Mesh::torus, radius, tube);
}

gambol_result gambol_create_hollow_sphere(gambol_world world, double radius, double thickness, double opening,
                                          gambol_mesh* mesh) {
    return create_shape(GAMBOL_NEEDS(mesh), world, mesh, Mesh::hollow_sphere, radius, thickness, opening);
}

gambol_result gambol_create_rock(gambol_world world, double radius, uint32_t seed, double lumpiness,
                                 gambol_mesh* mesh) {
    const auto rock = [&](double metres) { return Mesh::rock(metres, seed, lumpiness); };
    return create_shape(GAMBOL_NEEDS(mesh), world, mesh, rock, radius);
}

gambol_result gambol_destroy_mesh(gambol_mesh mesh) { return destroy(GAMBOL_CALL, mesh, Kind::mesh); }

gambol_result gambol_mesh_bounds(gambol_world world, gambol_mesh mesh, gambol_box* bounds) {
    return in_space_of(GAMBOL_NEEDS(bounds), world,
                       [&](Call& call) { give(call, *bounds, copy_of<Mesh>(call, mesh).bounds()); });
}

gambol_result gambol_mesh_faces(gambol_world world, gambol_mesh mesh, gambol_face faces[], uint32_t capacity,
                                uint32_t* count) {
    return in_space_of(GAMBOL_NEEDS(count), world, [&](Call& call) {
        const auto native = copy_of<Mesh>(call, mesh);
        if (!call.has_room(faces, capacity, count, native.triangle_count())) return;
        for (std::uint32_t face = 0; face < native.triangle_count(); ++face) {
            const auto [a, b, c] = call.out().triangle(native.triangle(face));
            write(faces[face].a, a);
            write(faces[face].b, b);
            write(faces[face].c, c);
            write(faces[face].label, native.label(face));
        }
    });
}
