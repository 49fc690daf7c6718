@import dev.murmurlab.workbench.internal.report.document.Block
@import dev.murmurlab.workbench.internal.report.document.Cell
@import dev.murmurlab.workbench.internal.report.document.Format
@param Cell cell
@param Block.Align align
<%-- A column of text has room for a note under the value. Elsewhere the note is a tooltip. --%>
<td class="${Format.word(align)} ${Format.word(cell.tone())}" data-order="${cell.order()}" title="${cell.note().isEmpty() ? null : cell.note()}">
@if(cell.opens() != null)
<a href="#${HtmlReport.address(cell.opens())}" data-opens="${cell.opens()}">${cell.text()}</a>
@else
<span>${cell.text()}</span>
@endif
@if(!cell.aside().isEmpty())
<small>${cell.aside()}</small>
@endif
@if(align == Block.Align.LEFT && !cell.note().isEmpty())
<div class="note">${cell.note()}</div>
@endif
</td>
