@import dev.murmurlab.workbench.internal.report.document.Block
@param Block.Chart chart
@param String experiment = null
@param boolean hidden = false
<figure data-name="${chart.name()}" data-experiment="${experiment}" hidden="${hidden}">
  <h3>${chart.title()}</h3>
  <div class="save">
    <button type="button" data-saves="svg" title="Save as SVG">SVG</button>
    <button type="button" data-saves="png" title="Save as PNG">PNG</button>
  </div>
  $unsafe{SvgFigure.inPage(chart)}
  <figcaption>${chart.caption()}</figcaption>
</figure>
