#include "app/base/Tr.h"
#include "app/codecs/Images.h"
#include "app/files/SafeSave.h"
#include "app/files/StagedFiles.h"
#include "app/tools/Handle.h"
#include "app/ui/recording/FrameSinks.h"

#include <QPainter>
#include <QRegularExpression>

namespace standee {
namespace {

class NumberedPngs : public FrameSink {
public:
    explicit NumberedPngs(const QString& file) : m_file(file), m_staged(folderOf(toPath(file))) {}

    Status add(const QImage& frame, double /*degrees*/) override {
        return m_staged.add(toPath(numberedName(m_file, m_count++)), encodePng(frame));
    }

    Status finish() override {
        const bool replacesSeries = QFile::exists(numberedName(m_file, 0));
        Status committed = m_staged.commit();
        // Delete the remaining frames of an older, longer series.
        for (int index = m_count; committed && replacesSeries && QFile::remove(numberedName(m_file, index));)
            ++index;
        return committed;
    }

private:
    QString m_file;
    StagedFiles m_staged;
    int m_count = 0;
};

class ContactSheet : public FrameSink {
public:
    ContactSheet(QString file, int frames)
        : m_file(std::move(file)), m_columns(qCeil(std::sqrt(frames))), m_rows((frames + m_columns - 1) / m_columns) {}

    Status add(const QImage& frame, double degrees) override {
        constexpr int gap = 4;
        const QSize cell = frame.size() + QSize(gap, gap);
        if (m_count == 0) {
            const glm::ivec2 size(cell.width() * m_columns + gap, cell.height() * m_rows + gap);
            if (const Text invalid = whyInvalidImageSize(size); !invalid.empty())
                return invalid;
            m_sheet = QImage(size.x, size.y, QImage::Format_RGB32);
            m_sheet.fill(Qt::black);
        }
        const QPoint corner(gap + m_count % m_columns * cell.width(), gap + m_count / m_columns * cell.height());
        ++m_count;
        QPainter painter(&m_sheet);
        painter.drawImage(corner, frame);
        paintLabel(painter, corner + QPoint(28, 4), QString("%L1°").arg(degrees, 0, 'g', 4));
        return Done{};
    }

    Status finish() override { return saveFile(toPath(m_file), encodePng(m_sheet)); }

private:
    QString m_file;
    int m_columns, m_rows, m_count = 0;
    QImage m_sheet;
};

} // namespace

QString numberedName(QString file, int index) {
    static const QRegularExpression ending(R"((-0000)?\.png$)", QRegularExpression::CaseInsensitiveOption);
    return file.remove(ending) + QString("-%1.png").arg(index, 4, 10, QChar('0'));
}

std::unique_ptr<FrameSink> numberedPngs(const QString& file) {
    return std::make_unique<NumberedPngs>(file);
}

std::unique_ptr<FrameSink> contactSheet(const QString& file, int frames) {
    return std::make_unique<ContactSheet>(file, frames);
}

} // namespace standee
