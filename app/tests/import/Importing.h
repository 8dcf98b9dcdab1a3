#pragma once

#include "app/base/Tr.h"
#include "app/import/Batch.h"
#include "app/import/Images.h"
#include "app/import/Importer.h"
#include "core/edit/Transaction.h"
#include "core/tests/Support.h"

#include <QBuffer>

namespace standee::test {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using Names = std::vector<std::string>;

inline Image noise(glm::ivec2 size, std::mt19937& random) {
    const auto byte = [&random] { return static_cast<uint8_t>(random()); };
    Image image(size);
    for (Color& texel : image.texels)
        texel = {byte(), byte(), byte()};
    return image;
}

inline Image noise(glm::ivec2 size) {
    std::mt19937 random(1);
    return noise(size, random);
}

inline std::string encoded(const Image& image, const char* format) {
    QBuffer buffer;
    EXPECT_TRUE(toQImage(image).save(&buffer, format, 100)) << format;
    return buffer.data().toStdString();
}

template <class Items, class Member>
Names listOf(const Items& items, Member member) {
    Names names;
    for (const auto& item : items)
        names.emplace_back(std::invoke(member, item));
    return names;
}

inline Names sentences(const std::vector<Text>& texts) {
    return listOf(texts, [](const Text& text) { return text.str(); });
}

/// Imports into a scene that lies in a folder of its own, and loads what that scene's file says.
class Import : public testing::Test {
protected:
    /// Throws when the file is refused, which fails the test.
    Asset add(const fs::path& file) {
        const auto art = readArt(folder.path() / file);
        if (!art)
            throw std::runtime_error(art.error().str());
        return put(assetFor(*art, header, folder.path()));
    }

    Asset put(const Asset& asset) {
        putAsset(header, asset);
        Scene scene;
        Transaction transaction(scene);
        transaction.updateHeader([this](Header& written) { written = header; });
        const LoadedScene loaded = readScene(sceneText(scene));
        EXPECT_EQ(listed(loaded.diagnostics), "");
        EXPECT_TRUE(loaded.header == header);
        library.sync(loaded.header, folder.path());
        EXPECT_EQ(listOf(library.diagnostics(), [](const AssetDiagnostic& each) { return each.cause.str(); }), Names{});
        return asset;
    }

    Image picture(const Asset& asset, const std::string& frame = {}) const {
        const Sheet& sheet = library.sheet(asset.id);
        EXPECT_TRUE(frame.empty() || std::ranges::count(asset.frames, frame, &Frame::name) == 1) << frame;
        return sheet.pictures()[sheet.pictureIndex(frame)].image();
    }

    std::string refusal(const fs::path& file) const {
        const auto art = readArt(folder.path() / file);
        if (art)
            return "it was imported";
        EXPECT_THAT(art.error().str(), HasSubstr(file.filename().string() + " cannot be imported"));
        return art.error().str();
    }

    std::string refusal(const std::string& name, std::string_view bytes) const {
        return refusal(folder.write(name, bytes));
    }
    fs::path write(const std::string& name, const Image& image) const {
        return folder.write(name, encoded(image, "png"));
    }

    TemporaryFolder folder;
    Header header;
    AssetLibrary library{hostLoader()};
};

} // namespace standee::test
