#include "hazards/rig/shapes.hpp"

#include <algorithm>

namespace gambol::hazards {
namespace {

void append(Faces& faces, const Faces& more) { faces.insert(faces.end(), more.begin(), more.end()); }

Faces icosahedron() {
    const std::vector<Vec2> ring = arc({}, 2 / std::sqrt(5.0), 0, 432, 12);
    const auto corner = [&](std::size_t index) {
        return Vec3{ring[index].x, (index % 2 == 0 ? 1 : -1) / std::sqrt(5.0), ring[index].y};
    };
    Faces faces;
    for (std::size_t index = 0; index < 10; ++index) {
        faces.push_back({corner(index), corner(index + 1), corner(index + 2)});
        faces.push_back({corner(index), index % 2 == 0 ? unit_y : -unit_y, corner(index + 2)});
    }
    for (Triangle& face : faces) {
        if (dot(normal_of(face), face[0]) < 0) std::swap(face[1], face[2]);
    }
    return faces;
}

void divide(Triangle face, int depth, double shortest, Faces& pieces) {
    const auto edge = [&](std::size_t index) { return length(face[(index + 1) % 3] - face[index]); };
    while (edge(0) < edge(1) || edge(0) < edge(2)) std::rotate(face.begin(), face.begin() + 1, face.end());
    if (depth == 0 || edge(0) <= shortest) return pieces.push_back(face);
    const Vec3 middle = lerp(face[0], face[1], 0.5);
    divide({face[0], middle, face[2]}, depth - 1, shortest, pieces);
    divide({middle, face[1], face[2]}, depth - 1, shortest, pieces);
}

}  // namespace

Faces operator+(Faces first, const Faces& second) {
    append(first, second);
    return first;
}

Faces placed(Faces faces, const Pose& pose) {
    for (Triangle& face : faces) {
        for (Vec3& corner : face) corner = to_world(pose, corner);
    }
    return faces;
}

Vec3 normal_of(const Triangle& face) { return normalized(cross(face[1] - face[0], face[2] - face[0])); }

Faces quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) { return {{a, b, c}, {a, c, d}}; }

Faces sheet(double size, double height, int tiles) {
    const auto corner = [&](int column, int row) {
        return Vec3{size * column / tiles - size / 2, height, size * row / tiles - size / 2};
    };
    Faces faces;
    for (int row = 0; row < tiles; ++row) {
        for (int column = 0; column < tiles; ++column) {
            append(faces, quad(corner(column, row), corner(column, row + 1), corner(column + 1, row + 1),
                               corner(column + 1, row)));
        }
    }
    return faces;
}

Faces wide_floor() { return sheet(200); }

Faces block(Vec3 low, Vec3 high) {
    const auto level = [&](double y, double left, double right) {
        return quad({left, y, low.z}, {left, y, high.z}, {right, y, high.z}, {right, y, low.z});
    };
    return level(high.y, low.x, high.x) + level(low.y, high.x, low.x) +
           walls({{low.x, low.z}, {high.x, low.z}, {high.x, high.z}, {low.x, high.z}, {low.x, low.z}}, low.y,
                 high.y);
}

Faces profile(const std::vector<Vec2>& points, double width) {
    const double side = width / 2;
    Faces faces;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 a = points[index - 1], b = points[index];
        append(faces, quad({-side, a.y, a.x}, {-side, b.y, b.x}, {side, b.y, b.x}, {side, a.y, a.x}));
    }
    return faces;
}

Faces walls(const std::vector<Vec2>& points, double low, double high) {
    Faces faces;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 a = points[index - 1], b = points[index];
        append(faces, quad({a.x, low, a.y}, {a.x, high, a.y}, {b.x, high, b.y}, {b.x, low, b.y}));
    }
    return faces;
}

Faces incline(double degrees, double size) {
    const Vec2 top{cosine(degrees) * size / 2, sine(degrees) * size / 2};
    return profile({{-top.x, -top.y}, top}, size);
}

std::vector<Vec2> staircase(int steps, double rise, double tread, double landing) {
    std::vector<Vec2> points{{-landing, 0}};
    for (int step = 0; step < steps; ++step) {
        points.push_back({step * tread, step * rise});
        points.push_back({step * tread, (step + 1) * rise});
    }
    points.push_back({steps * tread + landing, steps * rise});
    return points;
}

std::vector<Vec2> arc(Vec2 centre, double radius, double from, double to, int facets) {
    std::vector<Vec2> points;
    for (int index = 0; index <= facets; ++index) {
        const double angle = from + (to - from) * index / facets;
        points.push_back({centre.x + radius * cosine(angle), centre.y + radius * sine(angle)});
    }
    return points;
}

Faces globe(double radius, int divisions) {
    Faces faces = icosahedron();
    for (int division = 0; division < divisions; ++division) {
        Faces finer;
        for (const auto& [a, b, c] : faces) {
            const Vec3 ab = normalized(a + b), bc = normalized(b + c), ca = normalized(c + a);
            append(finer, {{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}});
        }
        faces = std::move(finer);
    }
    for (Triangle& face : faces) {
        for (Vec3& corner : face) corner = corner * radius;
    }
    return faces;
}

Faces divided(const Faces& faces, int depth, double shortest) {
    Faces pieces;
    for (const Triangle& face : faces) divide(face, depth, shortest, pieces);
    return pieces;
}

double Random::between(double low, double high) {
    // SplitMix64.
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return low + (high - low) * static_cast<double>((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

}  // namespace gambol::hazards
