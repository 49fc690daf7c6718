@import dev.murmurlab.workbench.internal.report.document.Block
@import java.util.List
@param List<Block.Pane> panes
@param String first
<div id="explorer" data-first="${first}">
  <div class="choices">
    <label>Show
      <select id="shown" autocomplete="off">
        @for(Block.Pane pane : panes)
          <option value="${pane.key()}">${pane.label()}</option>
        @endfor
      </select>
    </label>
    <label>beside
      <select id="beside" autocomplete="off">
        <option value="">nothing</option>
        @for(Block.Pane pane : panes)
          <option value="${pane.key()}">${pane.label()}</option>
        @endfor
      </select>
    </label>
  </div>
  <p id="unknown" role="alert"></p>
  <div id="parts"></div>
  @for(Block.Pane pane : panes)
    <template data-key="${pane.key()}" data-packed="${HtmlReport.packed(pane)}"></template>
  @endfor
</div>
