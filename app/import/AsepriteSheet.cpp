#include "app/import/AsepriteSheet.h"

#include "app/base/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace standee::sheets {
namespace {

/// Where `word` stands in `text` with no letter or digit next to it, or -1.
qsizetype placeOfWord(const QString& text, const QString& word) {
    for (qsizetype at = word.isEmpty() ? -1 : text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
        if (const qsizetype end = at + word.size();
            (at == 0 || !text[at - 1].isLetterOrNumber()) && (end == text.size() || !text[end].isLetterOrNumber()))
            return at;
    return -1;
}

QString longestWordIn(const QString& text, const QStringList& words) {
    QString longest;
    for (const QString& word : words)
        if (word.size() > longest.size() && placeOfWord(text, word) >= 0)
            longest = word;
    return longest;
}

QString withoutWord(QString text, const QString& word) {
    static const QRegularExpression separators(R"(^[ _\-./#]+|[ _\-./#]+$|\(\))");
    return word.isEmpty() ? text : text.remove(placeOfWord(text, word), word.size()).remove(separators).trimmed();
}

/// The frames that are named alike but for their number. By default a name is `title (layer) #tag number.aseprite`,
/// with a layer and a tag only when the sheet is split by them.
struct Strip {
    QString stem;
    /// How many earlier strips have this stem, as the cells of a grid do.
    int repeat = 0;
    Timeline frames;
    QString title, layer, tag;
    /// Index into the sheet's sprites.
    size_t sprite = 0;

    int lastNumber() const { return frames.rbegin()->first; }
};

/// The frames 0 to 11 of "hero2" may be named hero20 to hero29, hero210 and hero211. That jump gives the title away.
void moveTitleDigitsToStem(Strip& strip) {
    const QString first = QString::number(strip.frames.begin()->first), digits = first.chopped(1);
    if (digits.isEmpty() || QString::number(strip.lastNumber()).size() == first.size())
        return;
    Timeline frames;
    for (const auto& frame : strip.frames) {
        const QString number = QString::number(frame.first);
        if (!number.startsWith(digits) || !frames.emplace(number.mid(digits.size()).toInt(), frame.second).second)
            return;
    }
    strip.stem += digits;
    strip.frames = std::move(frames);
}

class ExportReader {
public:
    ExportReader(Descriptor& sheet, const AsepriteMeta& meta)
        : m_sheet(sheet), m_meta(meta),
          m_hasDefaultNames(std::ranges::all_of(sheet.frames, hasAsepriteEnding, &Frame::name)) {
        for (const aseprite::Tag& tag : meta.tags) {
            m_tagNames.append(toQt(tag.name));
            m_lastTagged = std::max(m_lastTagged, tag.to);
        }
    }

    bool read() {
        findStrips();
        findTagsInNames();
        if (!m_hasDefaultNames && !m_isSplitByTag && !m_meta.tags.empty() && !namesCountLikeTags())
            return false;
        if (m_isSplitByTag && tagsCountTheSheet())
            return false;
        findSprites();
        if (m_isSplitByTag) {
            addClipsOfTagStrips();
        } else {
            countFromZero();
            addClipsOfSprites();
        }
        nameClips();
        addPivotsOfSprites();
        m_sheet.hasAllItsClips = true;
        return true;
    }

private:
    /// The tag that the text ends in after ` #`, or nothing. The list of tags may have longer names for them.
    QString tagAfterHash(const QString& text) const {
        const qsizetype hash = text.lastIndexOf(" #");
        if (hash < 0)
            return {};
        const QString tag = text.mid(hash + 2), title = text.left(hash).section(" (", 0, 0);
        const auto isMeant = [&](const QString& name) {
            return name == tag || (name.contains(tag) && name.contains(title));
        };
        return std::ranges::any_of(m_tagNames, isMeant) ? tag : QString();
    }

    /// The only frame of a tag has no number, and so a number at the end of its name is part of the tag's.
    bool endsInStillTag(const QString& name) const {
        return std::ranges::any_of(m_meta.tags, [&name](const aseprite::Tag& tag) {
            return tag.from == tag.to && name.endsWith(" #" + toQt(tag.name));
        });
    }

    void findStrips() {
        static const QRegularExpression ending(R"(\.[A-Za-z]+$)"), numbered(R"([ _\-./]*([0-9]{1,9})$)");
        std::map<std::pair<QString, int>, int> seen;
        std::map<std::pair<QString, int>, size_t> indices;
        for (size_t index = 0; index < m_sheet.frames.size(); ++index) {
            const QString name = toQt(m_sheet.frames[index].name).remove(ending);
            const QRegularExpressionMatch match = numbered.match(name);
            const bool hasNumber = match.hasMatch() && !endsInStillTag(name);
            const QString stem = hasNumber ? name.left(match.capturedStart()) : name;
            const int number = hasNumber ? match.captured(1).toInt() : m_meta.isGrid ? 0 : seen[{stem, -1}]++;
            const int repeat = seen[{stem, number}]++;
            const size_t strip = indices.try_emplace({stem, repeat}, m_strips.size()).first->second;
            if (strip == m_strips.size())
                m_strips.push_back({stem, repeat});
            m_strips[strip].frames[number] = index;
        }
        if (!m_hasDefaultNames)
            std::ranges::for_each(m_strips, moveTitleDigitsToStem);
    }

    /// One tag's name in the frames' names proves nothing, since it may be the sprite's name as well.
    void findTagsInNames() {
        std::set<QString> words;
        for (Strip& strip : m_strips) {
            strip.tag = tagAfterHash(strip.stem);
            strip.title = strip.tag.isEmpty() ? strip.stem : strip.stem.left(strip.stem.lastIndexOf(" #"));
            m_isSplitByTag = m_isSplitByTag || !strip.tag.isEmpty();
            words.insert(longestWordIn(strip.stem, m_tagNames));
        }
        words.erase(QString());
        if (m_isSplitByTag || words.size() < 2)
            return;
        if (Timeline all = risingNumbers(); !all.empty()) {
            m_strips = {{.frames = std::move(all)}};
            return;
        }
        // Sprites that are each named after one of their tags are still sprites.
        const auto fitsASprite = [&](const aseprite::Tag& tag) {
            return std::ranges::any_of(m_strips, [&tag](const Strip& strip) { return strip.lastNumber() >= tag.to; });
        };
        if (m_hasDefaultNames && std::ranges::all_of(m_meta.tags, fitsASprite))
            return;
        m_isSplitByTag = true;
        for (Strip& strip : m_strips) {
            strip.tag = longestWordIn(strip.stem, m_tagNames);
            strip.title = withoutWord(strip.stem, strip.tag);
        }
    }

    /// All the frames, if their numbers rise through the whole sheet, and else none.
    Timeline risingNumbers() const {
        Timeline all;
        for (const Strip& strip : m_strips)
            all.insert(strip.frames.begin(), strip.frames.end());
        const bool rise = all.size() == m_sheet.frames.size() &&
                          std::ranges::is_sorted(all, {}, [](const auto& frame) { return frame.second; });
        return rise ? all : Timeline();
    }

    /// False for names of the user's own whose numbers cannot be what the tags count.
    bool namesCountLikeTags() const {
        return m_lastTagged >= std::ssize(m_sheet.frames) ||
               std::ranges::any_of(m_strips, [this](const Strip& strip) { return strip.lastNumber() >= m_lastTagged; });
    }

    /// Whether each frame that is named after a tag lies where that tag says. Frames that are in two tags are then
    /// named after the inner one only.
    bool tagsCountTheSheet() const {
        const auto isInPlace = [this](const Strip& strip) {
            const qsizetype found = m_tagNames.indexOf(strip.tag);
            if (found < 0)
                return strip.tag.isEmpty();
            const aseprite::Tag& tag = m_meta.tags[static_cast<size_t>(found)];
            return std::ranges::all_of(strip.frames, [&tag](const auto& frame) {
                return std::cmp_greater_equal(frame.second, tag.from) && std::cmp_less_equal(frame.second, tag.to);
            });
        };
        return !m_hasDefaultNames && m_lastTagged < std::ssize(m_sheet.frames) &&
               std::ranges::all_of(m_strips, isInPlace);
    }

    void findSprites() {
        QStringList layers;
        for (const std::string& layer : m_meta.layers)
            layers.append(toQt(layer));
        const bool namesLayers = std::ranges::all_of(
            m_strips, [&](const Strip& strip) { return !longestWordIn(strip.title, layers).isEmpty(); });
        std::map<std::pair<QString, int>, size_t> indices;
        for (Strip& strip : m_strips) {
            if (const qsizetype bracket = strip.title.indexOf(" (");
                bracket >= 0 && strip.title.endsWith(')') && (layers.empty() || namesLayers)) {
                strip.layer = strip.title.mid(bracket + 2).chopped(1);
                strip.title.truncate(bracket);
            } else if (namesLayers && !m_hasDefaultNames) {
                strip.layer = longestWordIn(strip.title, layers);
                strip.title = withoutWord(strip.title, strip.layer);
            }
            const int namesake = m_meta.isGrid || m_isSplitByTag ? 0 : strip.repeat;
            strip.sprite = indices.try_emplace({strip.title, namesake}, m_sprites.size()).first->second;
            if (strip.sprite == m_sprites.size())
                m_sprites.push_back({strip.title});
            m_sprites[strip.sprite].lastNumber = std::max(m_sprites[strip.sprite].lastNumber, strip.lastNumber());
        }
    }

    static Timeline shifted(const Timeline& timeline, int by) {
        Timeline result;
        for (const auto& frame : timeline)
            result.emplace(frame.first + by, frame.second);
        return result;
    }

    /// Numbers that start above 0 come from a name format that counts so, or from empty frames at the start.
    void countFromZero() {
        int first = INT32_MAX, last = 0;
        for (const Strip& strip : m_strips) {
            first = std::min(first, strip.frames.begin()->first);
            last = std::max(last, strip.lastNumber());
        }
        const bool couldCountFromFirst = first > 0 && last - first >= m_lastTagged;
        const int base = couldCountFromFirst && (!m_hasDefaultNames || first == last) ? first : 0;
        if (couldCountFromFirst && !m_meta.tags.empty() && last - base != m_lastTagged)
            m_sheet.warn(Text::tr("its frames are numbered from %1, so its tags may play the wrong ones; export it "
                                  "again without Ignore Empty, and with frames numbered from 0")
                             .arg(first));
        for (Strip& strip : m_strips)
            strip.frames = shifted(strip.frames, -base);
        for (Source& sprite : m_sprites)
            sprite.lastNumber -= base;
    }

    /// The sprite of each tag, or none if that cannot be told. Tags are listed sprite by sprite, each sprite's in the
    /// order of their first frames.
    std::vector<size_t> ownersOfTags() const {
        const std::vector<aseprite::Tag>& tags = m_meta.tags;
        if (m_sprites.size() == 1)
            return std::vector<size_t>(tags.size());
        QStringList titles;
        for (const Source& sprite : m_sprites)
            titles.append(sprite.title);
        std::vector<size_t> byTitle, byRoom;
        for (const aseprite::Tag& tag : tags) {
            if (const QString title = longestWordIn(toQt(tag.name), titles); titles.count(title) == 1)
                byTitle.push_back(static_cast<size_t>(titles.indexOf(title)));
            const auto hasRoom = [&](const Source& sprite) { return sprite.lastNumber >= tag.to; };
            if (std::ranges::count_if(m_sprites, hasRoom) == 1)
                byRoom.push_back(static_cast<size_t>(std::ranges::find_if(m_sprites, hasRoom) - m_sprites.begin()));
        }
        if (byTitle.size() == tags.size())
            return byTitle;
        // First only a tag that is out of order starts the next sprite, and then also a second one at frame 0.
        // A tag that lies further inside another is more likely nested in it.
        for (const bool zeroStarts : {false, true})
            if (std::vector<size_t> owners = ownersByOrder(zeroStarts); !owners.empty())
                return owners;
        return byRoom.size() == tags.size() ? byRoom : std::vector<size_t>();
    }

    /// None unless this gives each sprite some tags, and each tag some frames.
    std::vector<size_t> ownersByOrder(bool zeroStarts) const {
        std::vector<size_t> owners;
        size_t sprite = 0;
        for (const aseprite::Tag* earlier = nullptr; const aseprite::Tag& tag : m_meta.tags) {
            if (earlier && (tag.from < earlier->from || (tag.from == earlier->from && tag.to > earlier->to) ||
                            (zeroStarts && tag.from == 0) || tag.from > m_sprites[sprite].lastNumber))
                ++sprite;
            if (sprite == m_sprites.size() || tag.from > m_sprites[sprite].lastNumber)
                return {};
            owners.push_back(sprite);
            earlier = &tag;
        }
        return sprite + 1 == m_sprites.size() ? owners : std::vector<size_t>();
    }

    bool add(const aseprite::Tag& tag, const Strip& strip) {
        const bool added = addClip(m_sheet, tag, strip.frames);
        if (added)
            m_stripsOfClips.push_back(&strip);
        return added;
    }

    void addWhole(const Strip& strip) {
        if (strip.frames.size() > 1)
            add({strip.stem.toStdString(), 0, strip.lastNumber()}, strip);
    }

    void addClipsOfSprites() {
        const std::vector<size_t> owners = ownersOfTags();
        if (owners.size() < m_meta.tags.size())
            m_sheet.warn(Text::tr("it does not say which of its sprites each tag belongs to, so its tags give no "
                                  "clips; export it with the tag name format {title} {tag}"));
        std::vector<std::string> empty, cutShort;
        for (size_t index = 0; index < owners.size(); ++index) {
            const aseprite::Tag& tag = m_meta.tags[index];
            bool added = false;
            for (const Strip& strip : m_strips)
                added = (strip.sprite == owners[index] && add(tag, strip)) || added;
            if (!added)
                empty.push_back(tag.name);
            else if (tag.to > m_sprites[owners[index]].lastNumber)
                cutShort.push_back(tag.name);
        }
        if (!cutShort.empty())
            m_sheet.warn(Text::tr("the tag \"%1\" runs past the last frame; unless the rest are empty, export all "
                                  "frames, or the tags play the wrong ones")
                             .arg(cutShort.front()));
        warnOfEmptyTags(m_sheet, empty);
        for (const Strip& strip : m_strips)
            if (std::ranges::count(owners, strip.sprite) == 0)
                addWhole(strip);
    }

    /// Of the tags with one name, the nth belongs to the nth sprite that has such a strip.
    size_t tagOf(const Strip& strip, std::vector<size_t>& spritesWithTag) const {
        if (std::ranges::count(spritesWithTag, strip.sprite) == 0)
            spritesWithTag.push_back(strip.sprite);
        qsizetype found = m_tagNames.indexOf(strip.tag);
        for (auto sprite = spritesWithTag.begin(); found >= 0 && *sprite != strip.sprite; ++sprite)
            found = std::max(found, m_tagNames.indexOf(strip.tag, found + 1));
        for (qsizetype index = 0; index < m_tagNames.size() && found < 0; ++index)
            if (placeOfWord(m_tagNames[index], strip.tag) >= 0 && m_tagNames[index].contains(strip.title))
                found = index;
        return static_cast<size_t>(found);
    }

    void addClipsOfTagStrips() {
        std::map<QString, std::vector<size_t>> spritesByTag;
        std::set<size_t> used;
        for (Strip& strip : m_strips) {
            const size_t index = strip.tag.isEmpty() ? SIZE_MAX : tagOf(strip, spritesByTag[strip.tag]);
            if (index >= m_meta.tags.size()) {
                addWhole(strip);
                continue;
            }
            aseprite::Tag tag = m_meta.tags[index];
            // The numbers count from the tag's start, unless they fit only as the sprite's own.
            const int first = strip.frames.begin()->first, excess = strip.lastNumber() - (tag.to - tag.from);
            const bool areSpritesOwn = excess > 0 && first >= tag.from && strip.lastNumber() <= tag.to;
            if (!areSpritesOwn)
                strip.frames = shifted(strip.frames, tag.from - std::clamp(excess, 0, first));
            tag.to = std::max(tag.to, strip.lastNumber());
            used.insert(index);
            // An outer tag is exported again after each tag inside it.
            if (strip.repeat == 0 || m_meta.isGrid)
                add(tag, strip);
        }
        std::vector<std::string> empty;
        for (size_t index = 0; index < m_meta.tags.size(); ++index)
            if (!used.contains(index))
                empty.push_back(m_meta.tags[index].name);
        warnOfEmptyTags(m_sheet, empty);
    }

    /// Clips that would share a name are told apart by their sprite, layer or cell.
    void nameClips() {
        std::map<std::string, int> uses;
        for (const Tag& clip : m_sheet.tags)
            ++uses[clip.name];
        for (size_t index = 0; index < m_sheet.tags.size(); ++index) {
            const Strip& strip = *m_stripsOfClips[index];
            QStringList parts{m_sprites.size() > 1 ? strip.title : "", strip.layer,
                              m_meta.isGrid ? QString::number(strip.repeat) : ""};
            parts.removeAll(QString());
            if (std::string& name = m_sheet.tags[index].name; uses[name] > 1 && !parts.empty())
                name += " (" + parts.join(", ").toStdString() + ')';
        }
    }

    void addPivotsOfSprites() {
        std::vector<aseprite::Slice> slices = m_meta.slices;
        std::erase_if(slices, std::not_fn(hasPivot));
        if (slices.empty())
            return;
        const bool isOneEach = slices.size() == m_sprites.size();
        if (m_meta.isGrid || (m_sprites.size() > 1 && !isOneEach)) {
            m_sheet.warn(Text::tr("it does not say which frames each slice belongs to, so their pivots are not used"));
            return;
        }
        for (const Strip& strip : m_strips)
            addPivots(m_sheet, isOneEach ? std::vector{slices[strip.sprite]} : slices, strip.frames);
    }

    struct Source {
        QString title;
        int lastNumber = 0;
    };

    Descriptor& m_sheet;
    const AsepriteMeta& m_meta;
    bool m_hasDefaultNames;
    QStringList m_tagNames;
    int m_lastTagged = 0;
    std::vector<Strip> m_strips;
    bool m_isSplitByTag = false;
    std::vector<Source> m_sprites;
    /// One for each of the sheet's tags.
    std::vector<const Strip*> m_stripsOfClips;
};

} // namespace

bool hasAsepriteEnding(const std::string& frameName) {
    const QString name = toQt(frameName).toLower();
    return name.endsWith(".aseprite") || name.endsWith(".ase");
}

bool addClipsByFrameNames(Descriptor& sheet, const AsepriteMeta& meta) {
    return ExportReader(sheet, meta).read();
}

} // namespace standee::sheets
