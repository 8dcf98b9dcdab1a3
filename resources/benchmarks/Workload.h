#pragma once

// What the C++ contestants share: the files of forest.py, the motion and the timing loop.
// Each is called as `PROGRAM FOREST_FOLDER VIEW FRAMES STEP_RADIANS`. With a step of 0 the camera slides instead of
// turning, and some sprites move.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

constexpr int frameWidth = 1280, frameHeight = 720;
constexpr float aspect = float(frameWidth) / frameHeight, fovDegrees = 60, grey = 0.3f;
constexpr int textureCount = 8, textureSide = 32;
constexpr size_t movingSprites = 100;
// In units a frame.
constexpr float slideSpeed = 0.25f;

struct Sprite {
    float x, y, z, texture;
};

struct Camera {
    float radius, height, targetHeight, near, far;
};

struct Point {
    float x, y, z;
};

[[noreturn]] inline void fail(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    std::exit(1);
}

inline double milliseconds(clockid_t clock) {
    timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1e3 + time.tv_nsec * 1e-6;
}

template <class T>
std::vector<T> readArray(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<T> items(file ? std::filesystem::file_size(path) / sizeof(T) : 0);
    if (items.empty() || !file.read(reinterpret_cast<char*>(items.data()), items.size() * sizeof(T)))
        fail("cannot read " + path.string());
    return items;
}

struct Workload {
    double startMs = milliseconds(CLOCK_MONOTONIC);
    std::filesystem::path folder;
    std::string view;
    std::vector<Sprite> sprites;
    std::vector<uint8_t> texels;
    Camera camera;
    int frames;
    float step;

    Workload(int argc, char** argv) {
        if (argc != 5)
            fail("arguments: FOREST_FOLDER VIEW FRAMES STEP_RADIANS");
        folder = argv[1];
        view = argv[2];
        sprites = readArray<Sprite>(folder / "sprites.bin");
        texels = readArray<uint8_t>(folder / "textures.rgba");
        camera = readArray<Camera>(folder / (view + ".camera")).front();
        frames = std::stoi(argv[3]);
        step = std::stof(argv[4]);
    }

    bool slides() const { return step == 0; }

    // Turns as `standee --orbit` does, from +X toward -Z, or slides toward -Z.
    Point eye(int frame) const {
        const float angle = step * frame;
        return {camera.radius * std::cos(angle), camera.height, target(frame).z - camera.radius * std::sin(angle)};
    }

    Point target(int frame) const { return {0, camera.targetHeight, slides() ? -slideSpeed * frame : 0}; }

    // Calls move(index, position) for each sprite that moves in this frame. It circles its place in `sprites`.
    template <class Move>
    void moveSprites(int frame, Move move) const {
        const size_t count = slides() ? std::min(movingSprites, sprites.size()) : 0;
        for (size_t number = 0; number < count; ++number) {
            const size_t index = number * sprites.size() / count;
            const Sprite& home = sprites[index];
            const float angle = 0.3f * frame + number;
            move(index, Point{home.x + std::cos(angle), home.y, home.z + std::sin(angle)});
        }
    }

    // Times draw(frame) for every frame and prints the JSON of `standee render --stats`.
    template <class Draw>
    void measure(Draw draw) const {
        double loadMs = 0;
        std::string times;
        for (int frame = 0; frame < frames; ++frame) {
            const double wallStart = milliseconds(CLOCK_MONOTONIC);
            const double cpuStart = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
            draw(frame);
            const double cpuEnd = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
            const double wallEnd = milliseconds(CLOCK_MONOTONIC);
            if (frame == 0)
                loadMs = wallEnd - startMs;
            else
                times += ", ";
            times += "{\"wallMs\": " + std::to_string(wallEnd - wallStart) +
                     ", \"cpuMs\": " + std::to_string(cpuEnd - cpuStart) + "}";
        }
        std::printf("{\"loadMs\": %f, \"frames\": [%s]}\n", loadMs, times.c_str());
        std::fflush(stdout);
    }
};
