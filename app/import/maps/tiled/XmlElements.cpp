#include "app/base/Tr.h"
#include "app/import/maps/tiled/Element.h"
#include "core/base/Limits.h"

#include <QStringDecoder>
#include <QXmlStreamReader>

namespace standee::tiled {
namespace {

bool onlyHoldsList(QStringView name) {
    return name == u"properties" || name == u"animation" || name == u"wangsets" || name == u"terraintypes";
}

class XmlParser {
public:
    XmlParser(const std::string& text, const Source& source) : m_source(source) {
        // Text that is UTF-8 by now is so whatever it declares. Any other is left to its declaration.
        QStringDecoder decoder(QStringDecoder::Utf8);
        const QString decoded = decoder(QByteArrayView(text));
        if (decoder.hasError())
            m_xml.addData(QByteArray::fromStdString(text));
        else
            m_xml.addData(decoded);
    }

    Element run() {
        Element document;
        readInto(document, 0);
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            m_source.fail(here(), Text::tr("the file is cut off"));
        if (m_xml.hasError() || document.children.empty())
            m_source.fail(here(), Text::tr("the XML is damaged: %1").arg(toText(m_xml.errorString())));
        return std::move(document.children.front());
    }

private:
    Place here() const {
        return {static_cast<int>(m_xml.lineNumber()), std::max(static_cast<int>(m_xml.columnNumber()), 1)};
    }

    /// Reads to the end of the element that is open.
    void readInto(Element& parent, size_t depth) {
        if (depth > limits::jsonLevels)
            m_source.fail(here(),
                          Text::tr("the XML is nested deeper than the limit of %1 levels").arg(limits::jsonLevels));
        while (!m_xml.atEnd()) {
            const Place place = here();
            switch (m_xml.readNext()) {
            case QXmlStreamReader::StartElement:
                readChild(parent, place, depth + 1);
                break;
            case QXmlStreamReader::EndElement:
                return;
            case QXmlStreamReader::Characters:
                parent.content += m_xml.text().toUtf8().toStdString();
                break;
            case QXmlStreamReader::DTD:
                if (!m_xml.entityDeclarations().isEmpty())
                    m_source.fail(place, Text::tr("it declares XML entities, which Tiled never writes"));
                break;
            default:
                break;
            }
        }
    }

    void readChild(Element& parent, Place place, size_t depth) {
        if (depth > 1 && onlyHoldsList(m_xml.name())) {
            readInto(parent, depth);
            return;
        }
        // One element for each cell is the same as CSV, and would take a hundred times the memory.
        if (m_xml.name() == u"tile" && (parent.name == "data" || parent.name == "chunk")) {
            const std::string gid = m_xml.attributes().value("gid").toUtf8().toStdString();
            parent.content += (gid.empty() ? "0" : gid) + ',';
            m_xml.skipCurrentElement();
            return;
        }
        Element element{.name = m_xml.name().toUtf8().toStdString(), .source = &m_source, .place = place};
        for (const QXmlStreamAttribute& attribute : m_xml.attributes())
            element.attributes.emplace_back(attribute.name().toUtf8().toStdString(),
                                            attribute.value().toUtf8().toStdString());
        readInto(element, depth);
        parent.children.push_back(std::move(element));
    }

    const Source& m_source;
    QXmlStreamReader m_xml;
};

} // namespace

Element parseXml(const std::string& text, const Source& source) {
    return XmlParser(text, source).run();
}

} // namespace standee::tiled
