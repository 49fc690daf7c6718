@import dev.murmurlab.workbench.internal.report.document.Block
@import dev.murmurlab.workbench.internal.results.file.Json
@param Block.Chart chart
<figure data-kind="${chart.kind()}" data-values="${Json.write(chart.data())}">
  <h3>${chart.title()}</h3>
  <div class="save">
    <button type="button" data-saves="svg" title="Save as SVG">SVG</button>
    <button type="button" data-saves="png" title="Save as PNG">PNG</button>
  </div>
  <div class="plot" role="img" aria-label="${chart.title()}"></div>
  <figcaption>${chart.caption()}</figcaption>
</figure>
