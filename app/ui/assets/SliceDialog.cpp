#include "app/ui/assets/SliceDialog.h"

#include "app/codecs/Images.h"
#include "app/document/Document.h"
#include "app/import/Grid.h"
#include "app/import/GridChanges.h"
#include "app/import/Importer.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace standee {
namespace {

/// The image, dimmed but for the frames, which are outlined.
class SlicePreview : public QWidget {
public:
    explicit SlicePreview(const Image& image)
        : m_image(toQImage(image).convertToFormat(QImage::Format_ARGB32_Premultiplied)) {
        setObjectName("slice-preview");
        setMinimumSize(320, 240);
    }

    void display(const std::vector<Frame>& frames) {
        m_frames = frames;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), themeColors().window);
        const QSize shown = m_image.size().scaled(size() - QSize(8, 8), Qt::KeepAspectRatio).expandedTo({1, 1});
        const QRect area = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, shown, rect());
        if (const QSize texels = shown * devicePixelRatio(); m_scaled.size() != texels)
            m_scaled =
                m_image.scaled(texels, Qt::IgnoreAspectRatio,
                               texels.width() < m_image.width() ? Qt::SmoothTransformation : Qt::FastTransformation);
        const QTransform toArea =
            QTransform::fromTranslate(area.x(), area.y())
                .scale(1. * area.width() / m_image.width(), 1. * area.height() / m_image.height());
        QList<QRect> cells;
        for (const Frame& frame : m_frames) {
            const QRectF cell = toArea.mapRect(QRectF(frame.rect.x, frame.rect.y, frame.rect.z, frame.rect.w));
            cells.append(QRect(cell.topLeft().toPoint(), cell.bottomRight().toPoint() - QPoint(1, 1)));
        }
        painter.setOpacity(0.3);
        painter.fillRect(area, themeColors().viewport);
        painter.drawImage(area, m_scaled);
        painter.setOpacity(1);
        for (const QRect& cell : cells) {
            painter.setClipRect(cell);
            painter.fillRect(cell, themeColors().viewport);
            painter.drawImage(area, m_scaled);
        }
        painter.setClipping(false);
        painter.setPen(themeColors().accent);
        painter.drawRects(cells);
    }

private:
    QImage m_image, m_scaled;
    std::vector<Frame> m_frames;
};

class SliceDialog : public QDialog {
public:
    SliceDialog(Document& document, const Asset& asset, QWidget& window)
        : QDialog(&window), m_document(document), m_id(asset.id),
          m_picture(document.assets().sheet(m_id).pictures().front()), m_slicing(likelySlicing(image(), asset.frames)),
          m_knownFrames(asset.frames), m_preview(new SlicePreview(image())) {
        setObjectName("slice-dialog");
        setWindowTitle(Tr::tr("Slice %1").arg(toQt(m_id)));
        auto* form = new QFormLayout;
        m_cell =
            addPair(*form, "slice-cell", Tr::tr("Cell size"), Tr::tr("The width and height of a frame, in texels."), 1,
                    [this](int axis, int value) { m_slicing.cell[axis] = value; });
        m_count =
            addPair(*form, "slice-count", Tr::tr("Columns, rows"),
                    Tr::tr("Sets the cell size so that this many fill the image."), 1, [this](int axis, int count) {
                        const int room = image().size[axis] - m_slicing.margin[axis] + m_slicing.spacing[axis];
                        m_slicing.cell[axis] = std::max(room / count - m_slicing.spacing[axis], 1);
                    });
        m_margin = addPair(*form, "slice-margin", Tr::tr("Margin"),
                           Tr::tr("Texels to the left of the first cell, and above it."), 0,
                           [this](int axis, int value) { m_slicing.margin[axis] = value; });
        m_spacing = addPair(*form, "slice-spacing", Tr::tr("Spacing"),
                            Tr::tr("Texels between the columns, and between the rows."), 0,
                            [this](int axis, int value) { m_slicing.spacing[axis] = value; });
        m_skipEmpty = addSwitch(*form, "slice-skip-empty", Tr::tr("Skip empty cells"),
                                Tr::tr("A cell in which nothing is drawn gets no frame."), true);
        m_rowClips = addSwitch(*form, "slice-row-clips", Tr::tr("Make a clip of each row"),
                               Tr::tr("For a sheet with one animation in each row."), false);
        m_summary->setObjectName("slice-summary");
        m_summary->setWordWrap(true);
        form->addRow(m_summary);
        auto* grid = new QGridLayout(this);
        grid->addWidget(m_preview, 0, 0);
        grid->addLayout(form, 0, 1);
        grid->addWidget(m_buttons, 1, 0, 1, 2);
        grid->setColumnStretch(0, 1);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::accepted, this, &SliceDialog::apply);
        resize(900, 540);
        refresh(nullptr);
        m_cell[0]->setFocus();
        m_cell[0]->selectAll();
    }

private:
    using Pair = std::array<QSpinBox*, 2>;

    const Image& image() const { return m_picture.page(); }

    Pair addPair(QFormLayout& form, const QString& name, const QString& label, const QString& tip, int least,
                 const std::function<void(int, int)>& set) {
        auto* row = new QHBoxLayout;
        const Pair pair{new QSpinBox, new QSpinBox};
        for (int axis = 0; QSpinBox * box : pair) {
            box->setObjectName(name + (axis == 0 ? "-x" : "-y"));
            box->setToolTip(tip);
            box->setRange(least, image().size[axis]);
            connect(box, &QSpinBox::valueChanged, this, [=, this](int value) {
                set(axis, value);
                refresh(box);
            });
            row->addWidget(box);
            ++axis;
        }
        form.addRow(label, row);
        return pair;
    }

    QCheckBox* addSwitch(QFormLayout& form, const char* name, const QString& label, const QString& tip, bool isOn) {
        auto* box = new QCheckBox(label);
        box->setObjectName(name);
        box->setToolTip(tip);
        box->setChecked(isOn);
        connect(box, &QCheckBox::toggled, this, [this] { refresh(nullptr); });
        form.addRow(box);
        return box;
    }

    /// The box that is being typed in is left as it is.
    void refresh(const QSpinBox* typed) {
        m_slicing.skipEmpty = m_skipEmpty->isChecked();
        const glm::ivec2 count = m_slicing.countIn(image().size);
        for (const auto& [pair, values] : {std::pair(m_cell, m_slicing.cell),
                                           {m_count, count},
                                           {m_margin, m_slicing.margin},
                                           {m_spacing, m_slicing.spacing}})
            for (int axis = 0; axis < 2; ++axis)
                if (const QSignalBlocker blocker(pair[axis]); pair[axis] != typed)
                    pair[axis]->setValue(values[axis]);
        const bool tooMany = count.x * count.y > maxGridFrames;
        m_frames = tooMany ? std::vector<Frame>() : withKnownNames(gridFrames(image(), m_slicing), m_knownFrames);
        m_preview->display(m_frames);
        m_summary->setText(
            tooMany ? Tr::tr("That makes more than %L1 frames. Choose larger cells.").arg(maxGridFrames)
                    : Tr::tr("%Ln frame(s) from an image of %1 × %2", nullptr, static_cast<int>(m_frames.size()))
                          .arg(image().size.x)
                          .arg(image().size.y));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_frames.empty());
    }

    void apply() {
        m_document.edit(Tr::tr("Slice"), [this](Transaction& transaction) {
            const Scene& scene = transaction.scene();
            transaction.updateAsset(m_id, [&](Asset& asset) {
                // Pixels per unit was chosen for the whole image, and could make the frames tiny.
                if (const int side = std::max(m_slicing.cell.x, m_slicing.cell.y);
                    asset.frames.empty() && m_frames.size() > 1 && side / asset.pixelsPerUnit < 0.5)
                    asset.pixelsPerUnit =
                        suitableDensity(asset, {side, side}, scene.header(), m_document.assetFolder());
                asset = sliced(asset, image().size, m_frames,
                               m_rowClips->isChecked() ? rowClips(m_frames) : std::vector<Clip>());
            });
            dropLostParts(transaction, m_id);
        });
    }

    Document& m_document;
    std::string m_id;
    /// Keeps the image alive, should its file be read again meanwhile.
    Picture m_picture;
    Slicing m_slicing;
    std::vector<Frame> m_knownFrames, m_frames;
    SlicePreview* m_preview;
    Pair m_cell{}, m_count{}, m_margin{}, m_spacing{};
    QCheckBox *m_skipEmpty = nullptr, *m_rowClips = nullptr;
    QLabel* m_summary = dimLabel();
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

QDialog* openSliceDialog(Document& document, const std::string& asset, QWidget& window) {
    auto* dialog = new SliceDialog(document, *document.scene().header().asset(asset), window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace standee
