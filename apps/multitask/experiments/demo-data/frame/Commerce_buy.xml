<frame name="Commerce_buy">
  <FE name="Buyer" coreType="Core"/>
  <FE name="Goods" coreType="Core"/>
  <FE name="Seller" coreType="Core"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Place" coreType="Peripheral"/>
  <lexUnit name="buy.v"/>
  <lexUnit name="purchase.v"/>
</frame>
