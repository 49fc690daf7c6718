@import dev.murmurlab.workbench.internal.report.document.Block
@param Block.Panes choice
!{var panes = choice.panes();}
<div id="explorer" data-first="${choice.first()}" data-second="${choice.second()}">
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
